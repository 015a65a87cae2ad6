<!-- @component The main options of a format. The rest are in a tournament's set-up, once it is made. -->
<script lang="ts">
  import {
    bestOfAt,
    defaultFormat,
    FORMAT_KINDS,
    FORMAT_OPTIONS,
    FORMATS,
    hasTables,
    HOME_RULE_KINDS,
    HOME_RULES,
    SERIES_LENGTHS,
    type Format,
  } from '../../../src-shared/tournament/setup/format';
  import { REGIONS } from '../../../src-shared/season/plans';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';

  interface Props {
    format: Format;
    /** How many teams are expected. */
    teams: number;
    onchange: (format: Format) => void;
  }

  const { format, teams, onchange }: Props = $props();
  const KINDS = FORMAT_KINDS.map((value) => ({ value, ...FORMATS[value] }));
  const HOMES = HOME_RULE_KINDS.map((value) => ({ value, ...HOME_RULES[value] }));
  const LENGTHS = SERIES_LENGTHS.map((value) => ({
    value,
    label: value === 1 ? 'One game' : `Best of ${value}`,
  }));
  const set = (parts: Partial<Format>): void => onchange({ ...format, ...parts });
</script>

<Select
  label="Format"
  options={KINDS}
  value={format.kind}
  onchange={(kind) => onchange(defaultFormat(kind, teams))}
/>
<div class="pair">
  <Select
    label={FORMAT_OPTIONS.home.label}
    options={HOMES}
    value={format.home}
    onchange={(home) => set({ home })}
  />
  {#if !hasTables(format)}
    <Select
      label={FORMAT_OPTIONS.bestOf.label}
      options={LENGTHS}
      value={bestOfAt(format, 0)}
      onchange={(length) => set({ bestOf: [length] })}
    />
  {/if}
</div>
{#if format.kind === 'knockout'}
  <Switch
    label="Four regions"
    checked={format.regions.length > 0}
    onchange={(on) => set({ regions: on ? REGIONS : [], regionOrder: undefined })}
  />
{/if}
<p class="soft small">
  It is played by the rules and handicaps of the season’s first tournament. Once its field is set,
  Edit set-up has every other option.
</p>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: start;
    gap: var(--space-3);
  }
</style>
