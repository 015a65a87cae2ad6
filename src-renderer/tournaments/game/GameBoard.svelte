<!-- @component One game's scoreboard: its sides, their handicaps, and the score so far. -->
<script lang="ts">
  import type { Match } from '../../../src-shared/match/match';
  import { SIDE_LABELS, SIDES } from '../../../src-shared/side';
  import { sportById } from '../../../src-shared/sports/list';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { fixtureAt } from '../../../src-shared/tournament/view/fixture';
  import type { Game } from '../../../src-shared/tournament/view/game';
  import { termsOf } from '../../../src-shared/tournament/view/match';
  import TeamMark from '../../ui/TeamMark.svelte';
  import { describeStanding } from '../game-words';
  import { totalsOf } from '../totals';

  interface Props {
    tournament: Tournament;
    game: Game;
    /** Its stored match, which keeps the terms it was played on. */
    match?: Match;
    onteam: (id: string) => void;
  }

  const { tournament, game, match, onteam }: Props = $props();
  const sport = $derived(sportById(tournament.sport));
  const { handicaps } = $derived(match?.terms ?? termsOf(tournament, game));
  const begun = $derived(match && !match.outcome ? match : null);
  const totals = $derived(begun ? totalsOf(begun) : game.result?.outcome?.totals);
  const seeds = $derived(
    fixtureAt(tournament, game.fixture).slots.filter((slot) => slot.kind === 'team'),
  );
  const standing = $derived(describeStanding(game, sport, begun !== null));
</script>

<div class="board">
  {#each SIDES as side (side)}
    {const team = $derived(game.teams[side])}
    <div class={['side', side]} role="group" aria-label={SIDE_LABELS[side]}>
      <p class="eyebrow">
        {SIDE_LABELS[side]} · seed {seeds.find(({ entrant }) => entrant.id === team.id)?.seed}
      </p>
      <button type="button" title="Its matches; rename or withdraw" onclick={() => onteam(team.id)}>
        <TeamMark {team} /><bdi>{team.name}</bdi>
      </button>
      <p class="terms small">{sport.handicap.describe(handicaps[side])}</p>
    </div>
  {/each}
  <p class="score numerals">
    {#if totals}
      <span class={{ won: game.result?.winner === 'home' }}>{totals.home}</span>–<span
        class={{ won: game.result?.winner === 'visitor' }}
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
