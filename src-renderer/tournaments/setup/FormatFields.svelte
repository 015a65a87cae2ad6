<script lang="ts">
  import { LIMITS } from '../../../src-shared/limits';
  import {
    FORMAT_KINDS,
    FORMAT_OPTIONS,
    FORMATS,
    HOME_RULE_KINDS,
    HOME_RULES,
    MOST_LEGS,
    optionsOf,
  } from '../../../src-shared/tournament/format';
  import Notice from '../../ui/Notice.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { Draft } from './draft.svelte';
  import RegionFields from './RegionFields.svelte';
  import SeriesFields from './SeriesFields.svelte';
  import TieBreakOrder from './TieBreakOrder.svelte';

  const { draft }: { draft: Draft } = $props();
  const { format } = $derived(draft);

  const KINDS = FORMAT_KINDS.map((value) => ({ value, ...FORMATS[value] }));
  const HOMES = HOME_RULE_KINDS.map((value) => ({ value, ...HOME_RULES[value] }));
  /** Wide, so that a number which does not suit the field is explained in the tournament's terms. */
  const RANGES = {
    groups: { least: 1, most: LIMITS.knockoutTeams },
    legs: { least: 1, most: MOST_LEGS },
    rounds: { least: 1, most: LIMITS.swissTeams },
    advance: { least: 0, most: LIMITS.swissTeams },
  };
</script>

<Segmented
  label="Format"
  hideLabel
  look="cards"
  value={draft.kind}
  options={KINDS}
  onchange={(kind) => (draft.kind = kind)}
/>

{#each optionsOf(format) as option (`${format.kind} ${option}`)}
  {const { label, hint } = $derived(FORMAT_OPTIONS[option])}
  {const set = (value: unknown): void => draft.setOptions({ [option]: value })}
  {const warning = $derived(draft.warningIn(option))}
  {#if option === 'home' || option === 'playoffHome'}
    <Segmented {label} value={format[option]} options={HOMES} onchange={set} />
  {:else if option === 'thirdPlace' || option === 'reset'}
    <Switch {label} {hint} checked={format[option]} onchange={set} />
  {:else if option === 'tieBreaks'}
    <TieBreakOrder kind={format.kind} value={format.tieBreaks} onchange={set} />
  {:else if option === 'bestOf'}
    <SeriesFields {format} preview={draft.preview} onchange={set} />
  {:else if option === 'regions'}
    <RegionFields {draft} />
  {:else}
    {const optional = $derived(option === 'advance' && format.kind !== 'groups-knockout')}
    <NumberField
      {label}
      hint={optional ? 'From each table into play-offs. Leave it at 0 for none.' : hint}
      {...RANGES[option]}
      error={draft.faultIn(option)}
      value={format[option]}
      onchange={set}
    />
  {/if}
  {#if warning}<Notice tone="warn">{warning}</Notice>{/if}
{/each}
