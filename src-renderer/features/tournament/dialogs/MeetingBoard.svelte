<!-- @component One meeting's scoreboard: its sides, their handicaps, and the score so far. -->
<script lang="ts">
  import { SIDES } from '../../../../src-shared/base/side';
  import { usesRatings } from '../../../../src-shared/handicap/policy';
  import type { Match } from '../../../../src-shared/match/match';
  import { formatRating } from '../../../../src-shared/teams/rating';
  import { totalsIn, winnerOf } from '../../../../src-shared/tournament/play/result';
  import { entrantOf, type Tournament } from '../../../../src-shared/tournament/tournament';
  import { fixtureAt } from '../../../../src-shared/tournament/view/fixture';
  import { termsOf } from '../../../../src-shared/tournament/view/match';
  import type { Meeting } from '../../../../src-shared/tournament/view/meeting';
  import { describeStanding, roleOf } from '../../../../src-shared/tournament/view/meeting-words';
  import TeamMark from '../../../parts/teams/TeamMark.svelte';
  import { totalsOf } from '../../../parts/tournament-words/totals';

  interface Props {
    tournament: Tournament;
    meeting: Meeting;
    /** Its stored match, which keeps the terms it was played on. */
    match?: Match;
    onteam: (id: string) => void;
  }

  const { tournament, meeting, match, onteam }: Props = $props();
  const { sport } = $derived(tournament);
  const { handicaps } = $derived(match?.terms ?? termsOf(tournament, meeting));
  const begun = $derived(match && !match.outcome ? match : null);
  const totals = $derived(begun ? totalsOf(begun) : totalsIn(meeting.result));
  const seeds = $derived(
    fixtureAt(tournament, meeting.fixture).seats.filter((seat) => seat.kind === 'team'),
  );
  const standing = $derived(describeStanding(meeting, sport, begun !== null));
</script>

<div class="board">
  {#each SIDES as side (side)}
    {const team = $derived(meeting.teams[side])}
    {const role = $derived(roleOf(meeting, side))}
    {const seed = $derived(seeds.find(({ entrant }) => entrant.key === team.key)?.seed)}
    {const rating = $derived(usesRatings(tournament.policy) ? team.ratings?.[sport.id] : undefined)}
    <div class={['side', side]} role="group" aria-label={role || team.name}>
      <p class="eyebrow">
        {[role, `seed ${seed}`, rating !== undefined && `rating ${formatRating(rating)}`]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <button
        type="button"
        title="Matches, name, rating and withdrawal"
        onclick={() => onteam(entrantOf(tournament, team.key).id)}
      >
        <TeamMark {team} /><bdi>{team.name}</bdi>
      </button>
      <p class="terms small">{sport.handicap.describe(handicaps[side])}</p>
    </div>
  {/each}
  <p class="score numerals">
    {#if totals}
      <span class={{ won: winnerOf(meeting.result) === 'home' }}>{totals.home}</span>–<span
        class={{ won: winnerOf(meeting.result) === 'visitor' }}
      >
        {totals.visitor}
      </span>
    {:else}v{/if}
  </p>
  {#if standing}<p class="standing small">{standing}</p>{/if}
</div>

<style>
  .board {
    --focus: var(--lamp);
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: var(--space-3) var(--space-4);
    padding: var(--space-4);
    border-radius: var(--radius-l);
    background: var(--board);
    color: var(--on-board);
  }
  .side {
    display: flex;
    flex-direction: column;
    align-items: start;
    gap: var(--space-1);
  }
  .visitor {
    grid-area: 1 / 3;
    align-items: end;
    text-align: end;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0;
    border: 0;
    background: none;
    font: 700 1.2rem/1.2 var(--font-display);
    text-align: inherit;
    overflow-wrap: anywhere;
  }
  .visitor button {
    flex-direction: row-reverse;
  }
  bdi {
    text-decoration: underline dotted var(--on-board-soft) 1px;
    text-underline-offset: 0.2em;
  }
  .eyebrow,
  .terms,
  .score {
    color: var(--on-board-soft);
  }
  .score {
    grid-area: 1 / 2;
    align-self: center;
    font-size: 2.6rem;
    line-height: 1;
  }
  .score span {
    padding: 0 0.1em;
    color: var(--on-board);
  }
  .score .won {
    color: var(--lamp);
  }
  .standing {
    grid-column: 1 / -1;
    padding-top: var(--space-2);
    border-top: 1px solid var(--board-line);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
