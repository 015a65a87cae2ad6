<script lang="ts">
  import { freeName, nameKey } from '../../../src-shared/base/name';
  import { MOST_REGIONS } from '../../../src-shared/tournament/setup/draw';
  import { FORMAT_OPTIONS } from '../../../src-shared/tournament/setup/format';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { SetupDraft } from './draft.svelte';

  const { draft }: { draft: SetupDraft } = $props();
  const { entries, regions } = $derived(draft.field);
  const NAMES = ['East', 'West', 'South', 'North'];

  const counts = $derived(
    [...new Set([0, 2, 4, 8, MOST_REGIONS, regions.length])]
      .sort((a, b) => a - b)
      .map((value) => ({ value, label: value === 0 ? 'None' : String(value) })),
  );
  const dealt = $derived(entries.every(({ region }) => region === undefined));

  function deal(count: number): void {
    const names = regions.slice(0, count);
    while (names.length < count) {
      const name = NAMES[names.length] ?? `Region ${names.length + 1}`;
      names.push(freeName(name, new Set(names.map(nameKey))));
    }
    const loose = entries.map((entry) => ({ ...entry, region: undefined, playIn: false }));
    draft.setField({ regions: names, entries: dealt ? entries : loose, regionOrder: undefined });
  }
</script>

<Select
  label={FORMAT_OPTIONS.regions.label}
  hint="{FORMAT_OPTIONS.regions.hint} A team’s ⋯ menu moves it, or gives it a play-in."
  error={draft.faultIn('regions')}
  value={regions.length}
  options={counts}
  onchange={deal}
/>
{#if regions.length > 0}
  <div class="names">
    {#each regions as name, index (index)}
      <TextField
        label="Region {index + 1}"
        hideLabel
        value={name}
        oninput={(event) =>
          draft.setField({ regions: regions.with(index, event.currentTarget.value) })}
      />
    {/each}
  </div>
  {#if !dealt}
    <div>
      <Button size="small" onclick={() => deal(regions.length)}>Deal the teams by seed</Button>
    </div>
  {/if}
{/if}

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-2);
  }
</style>
