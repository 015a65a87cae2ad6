<script lang="ts">
  import { LIMITS } from '../../../src-shared/base/limits';
  import {
    FORMAT_KINDS,
    FORMAT_OPTIONS,
    FORMATS,
    HOME_RULE_KINDS,
    HOME_RULES,
    MOST_LEGS,
    optionsOf,
  } from '../../../src-shared/tournament/setup/format';
  import {
    groupNamesOf,
    hasGroups,
    withNamedGroups,
  } from '../../../src-shared/tournament/setup/groups';
  import { USUAL_POINTS } from '../../../src-shared/tournament/setup/table-points';
  import PointsPicker from '../../parts/pickers/PointsPicker.svelte';
  import TieBreakOrder from '../../parts/pickers/TieBreakOrder.svelte';
  import RankingOptions from '../../parts/standings/RankingOptions.svelte';
  import Notice from '../../ui/Notice.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { SetupDraft } from './draft.svelte';
  import DrawFields from './DrawFields.svelte';
  import GroupFields from './GroupFields.svelte';
  import RegionFields from './RegionFields.svelte';
  import ScheduleFields from './ScheduleFields.svelte';
  import SeriesFields from './SeriesFields.svelte';

  const { draft }: { draft: SetupDraft } = $props();
  const { format } = $derived(draft);
  const groups = $derived(groupNamesOf(draft.field.entries));

  /** A schedule says how often the teams meet. */
  const options = $derived(
    optionsOf(withNamedGroups(format, draft.field.entries)).filter(
      (option) => option !== 'legs' || !draft.followed,
    ),
  );
  const plan = $derived(draft.preview?.journal.plan);

  const KINDS = FORMAT_KINDS.map((value) => ({ value, ...FORMATS[value] }));
  const HOMES = HOME_RULE_KINDS.map((value) => ({ value, ...HOME_RULES[value] }));
  const LISTED_HOMES = [
    { value: 'balanced', label: 'As listed', hint: 'The schedule says who is Home.' },
    { value: 'neutral', ...HOME_RULES.neutral },
  ];
  /** These bounds are wide on purpose: the set-up check then says why a number does not suit the teams. */
  const RANGES = {
    legs: { least: 1, most: MOST_LEGS },
    rounds: { least: 1, most: LIMITS.swissTeams },
    advance: { least: 0, most: LIMITS.swissTeams },
    wildcards: { least: 0, most: LIMITS.swissTeams },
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

{#if groups.length > 0 && !hasGroups(format)}
  <Notice>The teams came with groups, which count in a league, or in groups and knockout.</Notice>
{/if}

{#if hasGroups(format)}
  <ScheduleFields {draft} />
{:else if draft.schedule}
  <Notice>Your own schedule counts in a league, or in groups and knockout.</Notice>
{/if}

{#each options as option (`${format.kind} ${option}`)}
  {const { label, hint } = $derived(FORMAT_OPTIONS[option])}
  {const set = (value: unknown): void => draft.setOptions({ [option]: value })}
  {const warning = $derived(draft.warningIn(option))}
  {#if option === 'home' && draft.followed}
    <Segmented
      {label}
      value={format.home === 'neutral' ? 'neutral' : 'balanced'}
      options={LISTED_HOMES}
      onchange={set}
    />
  {:else if option === 'home' || option === 'playoffHome'}
    <Segmented {label} value={format[option]} options={HOMES} onchange={set} />
  {:else if option === 'thirdPlace' || option === 'reset'}
    <Switch {label} {hint} checked={format[option]} onchange={set} />
  {:else if option === 'points'}
    {#if draft.canDraw}<PointsPicker value={format.points ?? USUAL_POINTS} onchange={set} />{/if}
  {:else if option === 'tieBreaks'}
    {#if draft.followed || format.rankBy}
      <RankingOptions
        {format}
        byShare={plan?.scoring.byShare === true}
        between={(plan?.between.size ?? 0) > 0}
        onchange={(change) => draft.setOptions(change)}
      />
    {/if}
    <TieBreakOrder kind={format.kind} value={format.tieBreaks} onchange={set} />
  {:else if option === 'bestOf'}
    <SeriesFields {format} preview={draft.preview} onchange={set} />
  {:else if option === 'regions'}
    <RegionFields {draft} />
  {:else if option === 'groups'}
    <GroupFields {draft} />
  {:else}
    {const optional = $derived(option === 'advance' && format.kind !== 'groups-knockout')}
    <NumberField
      {label}
      hint={optional ? 'From each table into play-offs. Leave it at 0 for none.' : hint}
      {...RANGES[option]}
      error={draft.faultIn(option)}
      value={format[option] ?? 0}
      onchange={set}
    />
  {/if}
  {#if warning}<Notice tone="warn">{warning}</Notice>{/if}
{/each}

<DrawFields {draft} />
