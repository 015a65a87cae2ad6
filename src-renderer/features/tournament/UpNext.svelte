<!-- @component The scoreboard strip that announces the next meeting, with its handicaps and chances. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import { formatDay } from '../../../src-shared/base/dates';
  import { SIDES } from '../../../src-shared/base/side';
  import { formatChances } from '../../../src-shared/odds/chance-words';
  import { termsOf } from '../../../src-shared/tournament/view/match';
  import type { Meeting } from '../../../src-shared/tournament/view/meeting';
  import { placeOf, roleOf } from '../../../src-shared/tournament/view/meeting-words';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import { playMeeting } from '../../parts/tournament-actions/play-meeting';
  import { chancesIn } from '../../parts/tournament-words/chance';
  import { showsOdds } from '../../parts/tournament-words/shows-odds';
  import Button from '../../ui/Button.svelte';
  import type { TournamentController } from './controller/tournament-controller.svelte';
  import ResultDialog from './dialogs/ResultDialog.svelte';
  import SimulateMenu from './SimulateMenu.svelte';

  const { controller, meeting }: { controller: TournamentController; meeting: Meeting } = $props();
  const { tournament } = $derived(controller);
  const begun = $derived(controller.begun.get(meeting.matchId));
  const { handicaps } = $derived(begun?.terms ?? termsOf(tournament, meeting));
  const { describe } = $derived(tournament.sport.handicap);
  const chances = $derived(
    showsOdds(tournament) ? formatChances(chancesIn(tournament, meeting, begun)) : null,
  );
  /** A date says more than a group and a round, and all three would crowd out the teams. */
  const when = $derived(meeting.date ? formatDay(meeting.date) : placeOf(meeting));
  let scoring = $state.raw<Meeting | null>(null);
  const onclose = (): null => (scoring = null);
</script>

<section class="row" aria-label="Up next" tabindex="-1" data-banner>
  <button type="button" class="grow" onclick={() => (controller.opened = meeting.fixture)}>
    <span class="what">
      <span class="eyebrow truncate">{begun ? 'In play' : 'Up next'} · {meeting.title}</span>
      <span class="truncate" title={placeOf(meeting)}>
        {when}{meeting.neutral ? ' · Neutral' : ''}
      </span>
    </span>
    {#each SIDES as side (side)}
      {#if side === 'visitor'}<span class="versus">
          v{#if chances?.draw}<span class="terms">Draw {chances.draw}</span>{/if}
        </span>{/if}
      {const terms = $derived(
        [roleOf(meeting, side), describe(handicaps[side])].filter(Boolean).join(' · '),
      )}
      <span class="side">
        <span class="row">
          <TeamName team={meeting.teams[side]} />
          {#if chances}<span class="chance numerals">{chances[side]}</span>{/if}
        </span>
        <span class="terms truncate" title={terms}>{terms}</span>
      </span>
    {/each}
  </button>
  <SimulateMenu {controller} {meeting} />
  {#if tournament.sport.scoresOnly}
    <Button look="primary" icon={Pencil} onclick={() => (scoring = meeting)}>
      Record the result
    </Button>
  {:else}
    <Button look="primary" icon={Play} onclick={() => playMeeting(tournament, meeting.id)}>
      {begun ? 'Continue match' : 'Play next match'}
    </Button>
  {/if}
</section>

{#if scoring}<ResultDialog {controller} meeting={scoring} {onclose} ondone={onclose} />{/if}

<style>
  section {
    --focus: var(--lamp);
    flex: none;
    height: 3.9rem;
    padding: 0 var(--space-3) 0 var(--space-1);
    border-radius: var(--radius-l);
    background: var(--board);
    color: var(--on-board);
    box-shadow: inset 0 0 0 1px var(--board-line);
  }
  section :global(:is([popover], dialog)) {
    --focus: var(--accent);
  }
  button {
    display: grid;
    grid-template-columns: max-content minmax(0, auto) max-content minmax(0, auto);
    justify-content: start;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-1) var(--space-3);
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: start;
  }
  button:hover {
    background: #fff1;
  }
  .what,
  .side {
    display: grid;
    grid-template-columns: minmax(0, auto);
    min-width: 0;
  }
  .what {
    max-width: 14rem;
    padding-right: var(--space-4);
    border-right: 1px solid var(--board-line);
  }
  .eyebrow,
  .chance {
    color: var(--lamp);
  }
  .side {
    font: 700 1.1rem/1.45 var(--font-display);
  }
  .terms,
  .versus {
    color: var(--on-board-soft);
    font: var(--text-s) / 1.3 var(--font);
  }
  .versus {
    display: grid;
    justify-items: center;
    white-space: nowrap;
    font: italic 1.1rem var(--font-display);
  }
</style>
