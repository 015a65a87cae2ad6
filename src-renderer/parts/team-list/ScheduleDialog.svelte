<!-- @component Takes a schedule by paste, file or drop, and previews it. It stores nothing itself. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { counted, inProse, listed } from '../../../src-shared/base/words';
  import type { ScheduledTeam, ScheduleRemedy } from '../../../src-shared/files/schedule/options';
  import type { ScheduleList } from '../../../src-shared/files/schedule/schedule';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import type { ListedFixture } from '../../../src-shared/tournament/setup/schedule';
  import { newId } from '../../state/ids';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { ListInput } from './list-input.svelte';
  import ListPanes from './ListPanes.svelte';
  import Remarks from './Remarks.svelte';
  import {
    describeSchedule,
    scheduleIn,
    withAlias,
    withIdsGiven,
    type ScheduleChoices,
  } from './schedule-choices';
  import ScheduleOptions from './ScheduleOptions.svelte';
  import ScheduleRows from './ScheduleRows.svelte';

  interface Props {
    teams: readonly ScheduledTeam[];
    sport: Sport;
    rules: Settings;
    title?: string;
    /** The first word of the button that takes the matches. */
    verb?: string;
    /** Whether the schedule may bring teams of its own. With no `teams`, it brings them all. */
    addsTeams?: boolean;
    /** Pass the same one again to reopen the dialog as it was left. */
    input?: ListInput<ScheduleChoices>;
    /** Called only with a schedule that has no problems. `added` is empty without `addsTeams`. */
    onuse: (fixtures: ListedFixture[], added: ScheduledTeam[]) => void;
    onclose: () => void;
  }

  const {
    teams,
    sport,
    rules,
    title = 'Use my own schedule',
    verb = 'Use',
    addsTeams = false,
    input: given,
    onuse,
    onclose,
  }: Props = $props();
  const input = untrack(() => given) ?? new ListInput<ScheduleChoices>();
  const LINKS = {
    column: 'Choose columns',
    rows: 'Choose rows',
    year: 'Choose the year',
    'score-order': 'Say which is first',
  };

  let list = $state.raw<ScheduleList | null>(null);
  let listEdition = $state(0);
  let panes = $state<{ showRow(row: number): void; focusPreview(): void }>();
  let options = $state<{ show(remedy: ScheduleRemedy): Promise<void>; ask(name: string): void }>();

  const usable = $derived(list?.problems.length === 0 ? list : null);
  const strangers = $derived(
    list?.problems.filter(({ remedy }) => remedy?.kind === 'team').length ?? 0,
  );
  const examples = $derived.by(() => {
    const [a = 'Owls', b = 'Foxes', c = 'Bears', d = 'Wolves'] =
      teams.length < 4 ? [] : teams.slice(0, 4).map(({ name }) => name);
    const score = sport.exampleFinal({ ...sport.rules.defaults, ...rules });
    return { score, text: `Round 1\n${a} ${score} ${b}\n${c} v ${d}\nRound 2\n${a} at ${c}\n…` };
  });

  $effect(() => {
    let current = true;
    const { attached, text, encoding, edition, choices } = input;
    const context = { teams, sport, rules, thisYear: new Date().getFullYear() };
    const unknownTeams = addsTeams && teams.length === 0 ? 'add' : choices.unknownTeams;
    void scheduleIn(attached ?? text, context, { ...choices, unknownTeams, encoding }).then(
      (read) => {
        if (current) [list, listEdition] = [read, edition];
      },
    );
    return () => (current = false);
  });

  /** The link that was used goes with its problem, so the focus stays in the preview. */
  function settle(part: ScheduleChoices): void {
    input.choices = { ...input.choices, ...part };
    panes?.focusPreview();
  }

  function useTeam(written: string, id: string): void {
    options?.ask(written);
    settle(withAlias(input.choices, written, id));
  }

  function submit(): void {
    if (usable) onuse(...withIdsGiven(usable, newId));
  }
</script>

{#snippet link(text: string, onclick: () => void)}
  <button type="button" class="link" {onclick}>{text}</button>
{/snippet}

<Dialog {title} width={70} {onclose} onsubmit={submit}>
  <ListPanes
    bind:this={panes}
    {input}
    placeholder={examples.text}
    invalid={list !== null && !usable}
    heading={usable ? describeSchedule(usable.fixtures) : 'Preview'}
    blank={!list}
    onsubmit={submit}
  >
    {#snippet controls()}
      {#if list}
        {#key listEdition}
          <ScheduleOptions
            bind:this={options}
            {list}
            {teams}
            {addsTeams}
            value={input.choices}
            onchange={(next) => (input.choices = next)}
          />
        {/key}
      {/if}
    {/snippet}
    {#if list}
      <Remarks
        problems={list.problems}
        warnings={list.warnings}
        onrow={input.attached ? undefined : (row) => panes?.showRow(row)}
      >
        {#snippet remedies(remedy)}
          {#if remedy.kind === 'team'}
            {const nearest = $derived(remedy.nearest)}
            {#if nearest}
              {@render link(`Use ${inProse(nearest.name)}`, () =>
                useTeam(remedy.written, nearest.id),
              )} ·
            {/if}
            {@render link('Choose the team', () => void options?.show(remedy))}
          {:else if remedy.kind === 'date-order'}
            {@render link('Day first', () => settle({ dateOrder: 'day-first' }))} ·
            {@render link('Month first', () => settle({ dateOrder: 'month-first' }))}
          {:else if remedy.kind === 'scores'}
            {@render link('These are real results', () => settle({ scores: 'real' }))} ·
            {@render link('Leave out all scores', () => settle({ scores: 'none' }))}
          {:else}
            {@render link(LINKS[remedy.kind], () => void options?.show(remedy))}
          {/if}
        {/snippet}
        {#if strangers > 0}
          You can also {@render link('leave out the matches of unknown teams', () =>
            settle({ unknownTeams: 'skip' }),
          )}{#if addsTeams}, or {@render link(`add ${counted(strangers, 'new team')}`, () =>
              settle({ unknownTeams: 'add' }),
            )}{/if}.
        {/if}
      </Remarks>
      {#if list.fixtures.length > 0}
        <ScheduleRows fixtures={list.fixtures} teams={[...teams, ...list.added]} {sport} />
      {/if}
      {#if list.added.length > 0}
        {const names = $derived(list.added.map(({ name }) => inProse(name)))}
        <p class="small">
          <b>It enters {counted(names.length, 'team')}:</b>
          {listed(names.length > 9 ? [...names.slice(0, 8), `${names.length - 8} more`] : names)}.
        </p>
      {/if}
      {#if usable?.fixtures.some(({ score }) => score)}
        <p class="small soft">
          The scores come in as results.
          {@render link('Leave them out, and play every match', () => settle({ scores: 'none' }))}
        </p>
      {:else if input.choices.scores === 'none'}
        <p class="small soft">
          Any scores are left out.
          {@render link('Take them as results', () => settle({ scores: undefined }))}
        </p>
      {/if}
    {:else}
      <p>
        One match a line, or cells copied from a spreadsheet or a web page. You can also drop a CSV,
        text or .xlsx file here.
      </p>
      <table class="table small">
        <caption class="visually-hidden">An example</caption>
        <thead><tr><th>round</th><th>home</th><th>visitors</th><th>score</th></tr></thead>
        <tbody>
          <tr><td>1</td><td>Owls</td><td>Foxes</td><td>{examples.score}</td></tr>
          <tr><td>2</td><td>Bears</td><td>Owls</td><td></td></tr>
        </tbody>
      </table>
      <p class="small">
        Only the two teams are needed. There can also be a date, and a mark for neutral ground.
        {#if addsTeams && teams.length === 0}The teams are taken from the schedule.{/if}
      </p>
    {/if}
  </ListPanes>

  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit" disabled={!usable}>
      {verb}
      {usable ? counted(usable.fixtures.length, 'match', 'matches') : 'matches'}
    </Button>
  {/snippet}
</Dialog>
