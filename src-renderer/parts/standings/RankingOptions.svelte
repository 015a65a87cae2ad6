<!-- @component What a league's places go by: a total or a share, and which matches count. -->
<script lang="ts">
  import {
    RANKING_KINDS,
    RANKINGS,
    type Format,
  } from '../../../src-shared/tournament/setup/format';
  import Segmented from '../../ui/Segmented.svelte';
  import Switch from '../../ui/Switch.svelte';

  interface Props {
    format: Pick<Format, 'rankBy' | 'allCount'>;
    /** How it ranks while the format does not say. */
    byShare: boolean;
    /** Whether there are matches between groups. */
    between: boolean;
    onchange: (change: Pick<Format, 'rankBy' | 'allCount'>) => void;
  }

  const { format, byShare, between, onchange }: Props = $props();
</script>

<Segmented
  label="Rank by"
  value={format.rankBy ?? (byShare ? 'share' : 'total')}
  options={RANKING_KINDS.map((value) => ({ value, ...RANKINGS[value] }))}
  onchange={(rankBy) => onchange({ rankBy })}
/>
{#if between}
  <Switch
    label="Matches between groups count for places"
    hint="Otherwise a place in a group goes by the matches within it."
    checked={format.allCount ?? false}
    onchange={(allCount) => onchange({ allCount })}
  />
{/if}
