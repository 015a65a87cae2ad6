<script lang="ts">
  import {
    bestOfAt,
    FORMAT_OPTIONS,
    SERIES_LENGTHS,
    type Format,
  } from '../../../src-shared/tournament/setup/format';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { geometryOf } from '../../../src-shared/tournament/view/geometry';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';

  interface Props {
    format: Format;
    preview: Tournament | null;
    onchange: (bestOf: readonly number[]) => void;
  }

  const { format, preview, onchange }: Props = $props();
  const BY_ROUND = 0;
  const LENGTHS = SERIES_LENGTHS.map((value) => ({
    value,
    label: value === 1 ? 'One game' : `Best of ${value}`,
  }));

  /** From the final backwards, as `bestOf` is. A grand final's reset is as long as the final. */
  const rounds = $derived.by(() => {
    const columns = (preview && geometryOf(preview)?.bands[0]?.columns) ?? [];
    const names = columns.map(({ name }) => name).toReversed();
    const resets = format.kind === 'double-knockout' && format.reset;
    return names.length > 0 ? names.slice(resets ? 1 : 0) : ['Final', 'Earlier rounds'];
  });
  const chosen = $derived(format.bestOf.length > 1 ? BY_ROUND : bestOfAt(format, 0));
  const lengths = $derived(rounds.map((_, depth) => bestOfAt(format, depth)));
  const alongside = $derived(
    format.kind === 'double-knockout' && chosen === BY_ROUND
      ? ' Each losers’ round is as long as the winners’ round beside it.'
      : '',
  );
</script>

<Segmented
  label={FORMAT_OPTIONS.bestOf.label}
  hint={chosen === 1 ? undefined : FORMAT_OPTIONS.bestOf.hint + alongside}
  value={chosen}
  options={[...LENGTHS, { value: BY_ROUND, label: 'By round' }]}
  onchange={(length) => onchange(length === BY_ROUND ? [chosen, chosen] : [length])}
/>
{#if chosen === BY_ROUND}
  <div class="rounds">
    {#each [...rounds.entries()].toReversed() as [depth, label] (depth)}
      <Select
        {label}
        value={bestOfAt(format, depth)}
        options={LENGTHS}
        onchange={(length) => onchange(lengths.with(depth, length))}
      />
    {/each}
  </div>
{/if}

<style>
  .rounds {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: var(--space-2);
  }
</style>
