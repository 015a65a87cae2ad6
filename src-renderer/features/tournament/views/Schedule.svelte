<!-- @component Every fixture, round by round; or those of one group, or of the team that was searched for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isDate } from '../../../../src-shared/base/dates';
  import { hasGroups } from '../../../../src-shared/tournament/setup/groups';
  import { fixtureAt, pathOf } from '../../../../src-shared/tournament/view/fixture';
  import { goesByDate } from '../../../../src-shared/tournament/view/listed-schedule';
  import { listedFixtures } from '../../../../src-shared/tournament/view/round-places';
  import {
    lineOfDate,
    lineOfRound,
    linesOf,
    roundsOfGroup,
  } from '../../../../src-shared/tournament/view/schedule-lines';
  import { venueNote } from '../../../../src-shared/tournament/view/venue-note';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import VirtualList from '../../../ui/VirtualList.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import AddFixturesMenu from '../dialogs/AddFixturesMenu.svelte';
  import MoveFixtureDialog from '../dialogs/MoveFixtureDialog.svelte';
  import FixtureRow from './FixtureRow.svelte';
  import GroupSelect from './GroupSelect.svelte';
  import InPlayStrip from './InPlayStrip.svelte';
  import RoundHeading from './RoundHeading.svelte';
  import TableCard from './TableCard.svelte';

  const { controller }: { controller: TournamentController } = $props();
  const { tournament, plan, group, found } = $derived(controller);
  const rounds = $derived(plan.stages.flatMap((stage) => stage.rounds));
  const showsDates = $derived(plan.dates.size > 0 && !goesByDate(plan));

  // A league's lines follow from its plan alone, so recording a result does not list them again.
  const keys = $derived.by(() => {
    if (found) return pathOf(tournament, found).map(({ key }) => key);
    if (group) return roundsOfGroup(plan, group).flatMap(({ fixtures }) => fixtures);
    if (plan.pairedRounds.length === 0) return plan.order;
    return rounds.flatMap((round) => listedFixtures(tournament, round));
  });
  const lines = $derived(linesOf(plan, keys));
  const note = $derived.by(() => {
    if (found) return `The matches of ${found.name}.`;
    return group ? `The matches of the teams of ${group.section.name}.` : venueNote(tournament);
  });

  let list: { reveal(index: number): void };
  const current = $derived(controller.next?.round.id ?? rounds.at(-1)?.id ?? '');
  let chosen = $derived(current);
  let day = $state('');
  let moving = $state<number | null>(null);

  /** Scrolls to the end and then back to a line, which leaves that at the top. */
  function showAtTop(line: number): () => void {
    const frame = requestAnimationFrame(() => {
      list.reveal(lines.length);
      list.reveal(Math.max(line, 0));
    });
    return () => cancelAnimationFrame(frame);
  }

  const shownOf = $derived(found?.id ?? controller.groupPlace);
  $effect(() => {
    void [chosen, shownOf];
    return untrack(() => {
      const round = rounds.find(({ id }) => id === chosen);
      return showAtTop(round ? lineOfRound(lines, round) : 0);
    });
  });

  function goToDay(next: string): void {
    day = next;
    if (isDate(next)) showAtTop(lineOfDate(plan, lines, next));
  }
</script>

<TableCard {note} wide>
  {#snippet tools()}
    <GroupSelect {controller} />
    <Select
      label="Go to a round"
      hideLabel
      options={rounds.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={chosen}
    />
    {#if showsDates}
      <TextField label="Go to a date" hideLabel type="date" bind:value={() => day, goToDay} />
    {/if}
    {#if hasGroups(tournament.format)}<AddFixturesMenu {controller} round={chosen} />{/if}
  {/snippet}
  <!-- With tables, the strip stands above every view. -->
  {#if !tournament.stations && controller.now.playing.length > 0}<InPlayStrip {controller} />{/if}
  {#if lines.length === 0}<p class="soft">There are no fixtures to show.</p>{/if}
  <VirtualList
    bind:this={list}
    label="Schedule"
    items={lines}
    key={(line) => (typeof line === 'number' ? line : line.id)}
    rowHeight={2.5}
  >
    {#snippet row(line)}
      {#if typeof line === 'number'}
        <FixtureRow
          {controller}
          fixture={fixtureAt(tournament, line)}
          dated={showsDates}
          onmove={() => (moving = line)}
        />
      {:else}
        <RoundHeading {controller} round={line} />
      {/if}
    {/snippet}
  </VirtualList>
</TableCard>

{#if moving !== null}
  <MoveFixtureDialog {controller} key={moving} onclose={() => (moving = null)} />
{/if}
