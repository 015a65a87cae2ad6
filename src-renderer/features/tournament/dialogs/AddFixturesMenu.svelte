<!-- @component Adds one fixture to a league, or many from a file or a paste. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { at } from '../../../../src-shared/base/arrays';
  import { counted } from '../../../../src-shared/base/words';
  import { addFixtures } from '../../../../src-shared/tournament/edit/fixtures';
  import type { ListedFixture } from '../../../../src-shared/tournament/setup/schedule';
  import Menu from '../../../ui/Menu.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  interface Props {
    controller: TournamentController;
    /** The id of the round in view, which a new fixture is first offered. */
    round: string;
  }

  const { controller, round }: Props = $props();
  const { rounds } = $derived(at(controller.plan.stages, 0));
  const start = $derived(rounds.find(({ id }) => id === round) ?? at(rounds, rounds.length - 1));
  let dialog = $state<'one' | 'many' | null>(null);
  const onclose = (): null => (dialog = null);

  const items = [
    { label: 'Add a fixture…', run: () => (dialog = 'one') },
    { label: 'Add fixtures from a file or a paste…', run: () => (dialog = 'many') },
  ];

  async function add(listed: readonly ListedFixture[]): Promise<void> {
    const edit = addFixtures(controller.tournament, listed, Date.now());
    if (await controller.apply(edit, `Added ${counted(listed.length, 'fixture')}`)) onclose();
  }
</script>

<Menu size="small" text="Add" icon={Plus} {items} />

{#if dialog === 'one'}
  {#await import('./AddFixtureDialog.svelte') then { default: AddFixtureDialog }}
    <AddFixtureDialog {controller} start={{ round: start.number, date: start.date }} {onclose} />
  {/await}
{:else if dialog === 'many'}
  {const { entrants, sport, rules } = $derived(controller.tournament)}
  {#await import('../../../parts/team-list/ScheduleDialog.svelte') then { default: ScheduleDialog }}
    <ScheduleDialog
      title="Add fixtures"
      verb="Add"
      teams={entrants}
      {sport}
      {rules}
      onuse={add}
      {onclose}
    />
  {/await}
{/if}
