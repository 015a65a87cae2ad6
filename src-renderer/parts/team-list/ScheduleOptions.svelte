<!-- @component All that a person can say about how a schedule is read, folded away at first. -->
<script lang="ts">
  import { nameKey } from '../../../src-shared/base/name';
  import {
    SCHEDULE_FIELDS,
    type ScheduledTeam,
    type ScheduleRemedy,
  } from '../../../src-shared/files/schedule/options';
  import type { ScheduleList } from '../../../src-shared/files/schedule/schedule';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import ChoicesBox from './ChoicesBox.svelte';
  import { columnOptions, headerOptions } from './list-choices';
  import RowChoices from './RowChoices.svelte';
  import { fieldsShown, withAlias, withField, type ScheduleChoices } from './schedule-choices';

  interface Props {
    list: ScheduleList;
    teams: readonly ScheduledTeam[];
    addsTeams: boolean;
    value: ScheduleChoices;
    onchange: (choices: ScheduleChoices) => void;
  }

  const { list, teams, addsTeams, value, onchange }: Props = $props();
  let box: ChoicesBox;
  let all = $state(false);
  /** The names that the person has asked to choose a team for. */
  let asked = $state.raw<readonly string[]>([]);

  const DATE_ORDERS = [
    { value: undefined, label: 'As the dates show' },
    { value: 'day-first', label: 'Day first' },
    { value: 'month-first', label: 'Month first' },
  ] as const;
  const SCORE_ORDERS = [
    { value: 'as-named', label: 'The team named first' },
    { value: 'home-first', label: 'Home' },
  ] as const;
  const SCORE_USES = [
    { value: 'checked', label: 'Results of the dice' },
    { value: 'real', label: 'Real results' },
    { value: 'none', label: 'Left out' },
  ] as const;
  const unknowns = $derived([
    { value: undefined, label: addsTeams && teams.length === 0 ? 'Add them' : 'Ask' },
    ...(teams.length > 0 ? [{ value: 'skip' as const, label: 'Leave out their matches' }] : []),
    ...(addsTeams && teams.length > 0 ? [{ value: 'add' as const, label: 'Add them' }] : []),
  ]);
  const teamOptions = $derived([
    { value: null, label: 'No team' },
    ...teams
      .map(({ id, name }) => ({ value: id, label: name }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  ]);
  const yearless = $derived(
    value.year !== undefined || list.warnings.some(({ remedy }) => remedy?.kind === 'year'),
  );
  const firstYear = $derived(parseInt(list.fixtures.find(({ date }) => date)?.date ?? '2000'));
  const set = (part: ScheduleChoices): void => onchange({ ...value, ...part });

  /** Lists a name among those that stand for a team. */
  export function ask(written: string): void {
    if (!asked.includes(written)) asked = [...asked, written];
  }

  /** Opens at the control that would settle a doubt. */
  export async function show(remedy: ScheduleRemedy): Promise<void> {
    if (remedy.kind === 'team') ask(remedy.written);
    const name =
      remedy.kind === 'team'
        ? `team-${asked.indexOf(remedy.written)}`
        : remedy.kind === 'column'
          ? remedy.field
          : remedy.kind;
    await box.show(`[data-for=${name}] :is(select, input)`);
  }
</script>

<ChoicesBox
  bind:this={box}
  label={list.table ? 'Columns, dates and scores' : 'Dates and scores'}
  needed={list.problems.some(({ remedy }) => remedy?.kind === 'column' || remedy?.kind === 'rows')}
>
  {#if list.table}
    {const table = $derived(list.table)}
    {const options = $derived([{ value: null, label: 'None' }, ...columnOptions(table)])}
    <div class="grid" role="group" aria-label="Columns">
      {#each fieldsShown(table, value, all) as field (field)}
        <div data-for={field}>
          <Select
            label={SCHEDULE_FIELDS[field]}
            {options}
            value={table.columns[field] ?? null}
            onchange={(column) => onchange(withField(value, field, column))}
          />
        </div>
      {/each}
      <Select
        label="Headings"
        options={headerOptions(table)}
        value={table.headerRow}
        onchange={(headerRow) => set({ headerRow })}
      />
    </div>
    <button type="button" class="link small" aria-expanded={all} onclick={() => (all = !all)}>
      {all ? 'Only the usual columns' : 'Overtime, status and more'}
    </button>
    <div data-for="rows"><RowChoices {table} suggested={[]} {value} {onchange} /></div>
  {/if}
  <div class="grid">
    <Select
      label="Dates are written"
      options={DATE_ORDERS}
      value={value.dateOrder}
      onchange={(dateOrder) => set({ dateOrder })}
    />
    <Select
      label="Scores are"
      options={SCORE_USES}
      value={value.scores ?? 'checked'}
      onchange={(scores) => set({ scores })}
    />
    <div data-for="score-order">
      <Select
        label="A score starts with"
        options={SCORE_ORDERS}
        value={value.scoreOrder ?? 'as-named'}
        onchange={(scoreOrder) => set({ scoreOrder })}
      />
    </div>
    {#if unknowns.length > 1}
      <Select
        label="Unknown teams"
        options={unknowns}
        value={value.unknownTeams}
        onchange={(unknownTeams) => set({ unknownTeams })}
      />
    {/if}
    {#if yearless}
      <div data-for="year">
        <NumberField
          label="Starts in the year"
          least={1800}
          most={2999}
          value={value.year ?? firstYear}
          onchange={(year) => set({ year })}
        />
      </div>
    {/if}
    {#each asked as written, place (written)}
      <div data-for="team-{place}">
        <Select
          label="“{written}” is"
          options={teamOptions}
          value={value.aliases?.get(nameKey(written)) ?? null}
          onchange={(id) => onchange(withAlias(value, written, id))}
        />
      </div>
    {/each}
  </div>
</ChoicesBox>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1) var(--space-2);
    align-items: end;
    overflow-wrap: anywhere;
  }
  button {
    align-self: start;
  }
</style>
