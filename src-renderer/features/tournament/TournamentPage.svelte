<!-- @component A tournament being run: what is up next, its views, and the dialogs they open. -->
<script lang="ts">
  import { counted } from '../../../src-shared/base/words';
  import { seasonWith } from '../../../src-shared/season/season';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { findFixture } from '../../../src-shared/tournament/view/fixture';
  import { summaryOf } from '../../../src-shared/tournament/view/summarise';
  import FieldsNotice from '../../parts/tournament-actions/FieldsNotice.svelte';
  import Finale from '../../parts/tournament-glance/Finale.svelte';
  import { describeProgress, describeSummary } from '../../parts/tournament-words/summary-words';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Progress from '../../ui/Progress.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { TournamentController } from './controller/tournament-controller.svelte';
  import EntrantDialog from './dialogs/EntrantDialog.svelte';
  import FixtureDialog from './dialogs/FixtureDialog.svelte';
  import SimulateMenu from './SimulateMenu.svelte';
  import TournamentActions from './TournamentActions.svelte';
  import UpNext from './UpNext.svelte';
  import InPlayStrip from './views/InPlayStrip.svelte';
  import Views from './views/Views.svelte';

  const { tournament, meeting }: { tournament: Tournament; meeting?: string } = $props();
  const controller = new TournamentController(() => tournament);
  const { simulation } = controller;

  const summary = $derived(summaryOf(tournament));
  const subtitle = $derived(
    [
      describeSummary(summary),
      tournament.sport.rules.describe(tournament.rules),
      describeProgress(summary, controller.now.playing.length),
    ]
      .filter(Boolean)
      .join(' · '),
  );

  // A result, an undo or a dialog can remove the focused control. The banner then takes the focus.
  $effect(() => {
    void [tournament, controller.opened, controller.team, controller.pairing, simulation.busy];
    const frame = requestAnimationFrame(() => {
      if (document.activeElement !== document.body) return;
      document.querySelector<HTMLElement>('[data-banner]')?.focus();
    });
    return () => cancelAnimationFrame(frame);
  });

  const season = $derived(seasonWith(library.seasons, tournament.id));
  const back = $derived(
    season
      ? { label: 'The season', go: () => router.go({ screen: 'season', id: season.id }) }
      : { label: 'All tournaments', go: () => router.go({ screen: 'tournaments' }) },
  );
</script>

<Screen title={tournament.name} {subtitle} {back} fill>
  {#snippet actions()}<TournamentActions {controller} {summary} />{/snippet}
  {#if season}<FieldsNotice {season} about={tournament.id} />{/if}
  {#if controller.next && tournament.stations}
    {const meeting = $derived(controller.next)}
    <InPlayStrip {controller}>
      {#snippet tools()}<SimulateMenu {controller} {meeting} amongOthers />{/snippet}
    </InPlayStrip>
  {:else if controller.next}
    <UpNext {controller} meeting={controller.next} />
  {:else}
    <Finale {tournament} />
  {/if}
  <Views {controller} start={findFixture(tournament, meeting ?? '')?.key} />
</Screen>

{#if controller.opened !== null}<FixtureDialog {controller} key={controller.opened} />{/if}
{#if controller.team !== null}<EntrantDialog {controller} id={controller.team} />{/if}
{#if controller.pairing !== null}
  {#await import('./dialogs/PairingsDialog.svelte') then { default: PairingsDialog }}
    <PairingsDialog {controller} start={controller.pairing ?? ''} />
  {/await}
{/if}

{#if simulation.busy}
  {const cancel = $derived(simulation.phase === 'playing' ? () => simulation.stop() : undefined)}
  <Dialog title="Rolling the dice" onclose={cancel}>
    <Progress
      label={cancel ? 'Simulating' : 'Saving'}
      value={simulation.progress}
      oncancel={cancel}
    />
    <p class="soft">
      {counted(simulation.played, 'match', 'matches')} played. Cancelling keeps those that are finished.
    </p>
  </Dialog>
{/if}
