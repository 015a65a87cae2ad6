<!-- @component How the computer plays one side. Nothing, in a sport without choices. -->
<script lang="ts">
  import type { Meeting } from '../../src-shared/match/terms';
  import { SIDE_LABELS, withSide, type Side } from '../../src-shared/side';
  import type { Sport } from '../../src-shared/sports/sport';
  import Select from '../ui/Select.svelte';

  interface Props {
    sport: Sport;
    meeting: Meeting;
    side: Side;
    onchange: (meeting: Meeting) => void;
  }

  const { sport, meeting, side, onchange }: Props = $props();
</script>

{#if sport.choices}
  <Select
    label="{SIDE_LABELS[side]} style"
    value={meeting.styles[side]}
    options={sport.choices.styles.map(({ id, label }) => ({ value: id, label }))}
    onchange={(style) => onchange({ ...meeting, styles: withSide(meeting.styles, side, style) })}
  />
{/if}
