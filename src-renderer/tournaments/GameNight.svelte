<!-- @component A tournament being run: what is up next, its views, and the dialogs they open. -->
<script lang="ts">
  import { sportById } from '../../src-shared/sports/list';
  import { summaryOf, type Tournament } from '../../src-shared/tournament/tournament';
  import { findFixture } from '../../src-shared/tournament/view/fixture';
  import { counted } from '../../src-shared/words';
  import { router } from '../app/router.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Progress from '../ui/Progress.svelte';
  import Screen from '../ui/Screen.svelte';
  import { Desk } from './desk.svelte';
  import Finale from './Finale.svelte';
  import EntrantDialog from './game/EntrantDialog.svelte';
  import FixtureDialog from './game/FixtureDialog.svelte';
  import { describeProgress, describeSummary } from './home/shelf';
  import TournamentActions from './TournamentActions.svelte';
  import UpNext from './UpNext.svelte';
  import Views from './views/Views.svelte';

  const { tournament, game }: { tournament: Tournament; game?: string } = $props();
  const desk = new Desk(() => tournament);
  const { simulation } = desk;

  const summary = $derived(summaryOf(tournament));
  const subtitle = $derived(
    [
      describeSummary(summary),
      sportById(tournament.sport).rules.describe(tournament.rules),
      describeProgress(summary),
    ]
      .filter(Boolean)
      .join(' · '),
  );

  // A result, an undo or a dialog can take away the control that had the keyboard.
  $effect(() => {
    void [tournament, desk.opened, desk.team, simulation.busy];
    const frame = requestAnimationFrame(() => {
      if (document.activeElement !== document.body) return;
      document.querySelector<HTMLElement>('[data-banner]')?.focus();
    });
    return () => cancelAnimationFrame(frame);
  });

  const back = { label: 'All tournaments', go: () => router.go({ screen: 'tournaments' }) };
</script>

<Screen title={tournament.name} {subtitle} {back} fill>
  {#snippet actions()}<TournamentActions {desk} {summary} />{/snippet}
  {#if desk.next}<UpNext {desk} game={desk.next} />{:else}{#key simulation.busy}<Finale
        {tournament}
        waiting={simulation.busy}
      />{/key}{/if}
  <Views {desk} start={findFixture(tournament, game ?? '')?.index} />
</Screen>

{#if desk.opened !== null}<FixtureDialog {desk} index={desk.opened} />{/if}
{#if desk.team !== null}<EntrantDialog {desk} id={desk.team} />{/if}

{#if simulation.busy}
  {const cancel = $derived(simulation.job.running ? () => simulation.job.cancel() : undefined)}
  <Dialog title="Rolling the dice" onclose={cancel}>
    <Progress
      label={cancel ? 'Simulating' : 'Saving'}
      value={simulation.job.progress}
      oncancel={cancel}
    />
    <p class="soft">
      {counted(simulation.played, 'match', 'matches')} played. Cancelling keeps those that are finished.
    </p>
  </Dialog>
{/if}
