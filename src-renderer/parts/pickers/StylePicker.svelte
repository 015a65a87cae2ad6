<!-- @component How the computer plays one side. Empty for a sport without choices. -->
<script lang="ts">
  import { SIDE_LABELS, withSide, type Side } from '../../../src-shared/base/side';
  import type { Matchup } from '../../../src-shared/match/terms';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Select from '../../ui/Select.svelte';

  interface Props {
    sport: Sport;
    matchup: Matchup;
    side: Side;
    onchange: (matchup: Matchup) => void;
  }

  const { sport, matchup, side, onchange }: Props = $props();
</script>

{#if sport.choices}
  <Select
    label="{SIDE_LABELS[side]} style"
    value={matchup.styles[side]}
    options={sport.choices.styles.map(({ id, label }) => ({ value: id, label }))}
    onchange={(style) => onchange({ ...matchup, styles: withSide(matchup.styles, side, style) })}
  />
{/if}
