<!-- @component What every board of a game in periods has: the score above, and the ground below. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { perSide } from '../../../../src-shared/base/side';
  import { some } from '../../../../src-shared/base/words';
  import { pointNoun } from '../../../../src-shared/sports/wording/phrases';
  import type { BoardProps } from '../core/board';
  import Ground from '../grounds/Ground.svelte';
  import Call from './Call.svelte';
  import { gameOf } from './game-of';
  import Scoreboard from './Scoreboard.svelte';
  import { shownTurn, type GameState, type ShownTurn } from './shown-turn';

  interface Props
    extends BoardProps<GameState>, Pick<ComponentProps<typeof Scoreboard>, 'card' | 'beside'> {
    /** Drawn on the ground, behind the dice. */
    behind?: Snippet<[ShownTurn]>;
    table: Snippet<[ShownTurn]>;
  }

  const { timeline, behind, table, ...shared }: Props = $props();
  const { sport, teams } = $derived(shared);
  const game = $derived(gameOf(sport));
  const box = $derived(sport.boxScore(timeline));
  const turn = $derived(shownTurn(timeline, box));
  const points = $derived(some(turn.points, pointNoun(game)));
  const when = $derived.by(() => {
    if (turn.periodLabel.endsWith(sport.overtimeBadge)) return ` in ${turn.periodLabel}`;
    return game.periods > 1
      ? ` ${game.ground === 'links' ? 'at' : 'in'} the ${turn.periodLabel}`
      : '';
  });
  /** These draw a figure in the middle, which a board either places itself or has dimmed. */
  const figured = $derived(['diamond', 'oval', 'links'].includes(game.ground));
</script>

<div class="board">
  <Scoreboard {...shared} state={timeline.state} line={box.line} />
  <section class={['ground', game.ground]} aria-label="Dice on the table">
    <Ground
      ground={game.ground}
      colours={perSide((side) => teams[side].colour)}
      bare={sport.board !== 'periods'}
    >
      {#if figured && sport.board === 'periods'}<div class="dimmed"></div>{/if}
      {@render behind?.(turn)}
    </Ground>
    <p class="whose" style:--team={teams[turn.side].colour}>
      <bdi class="truncate">{teams[turn.side].name}</bdi>
      <span>{turn.steps.length > 0 ? points + when : 'to start'}</span>
    </p>
    {#key turn.id}
      <div class="play">
        {#if turn.totalOnly}
          <Call text={points} detail="Entered as a total" loud />
        {:else}
          {@render table(turn)}
        {/if}
      </div>
    {/key}
  </section>
</div>

<style>
  .board {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius-l);
    box-shadow: var(--shadow);
    /* The board is laid out for 41 by 25 em, and everything in it is sized in em. */
    font-size: min(100cqw / 41, 100cqh / 25);
  }
  .ground {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    justify-items: center;
    overflow: hidden;
    background: var(--felt);
    color: var(--on-felt);
  }
  /* Ice is the one ground that is pale in the light theme. */
  .rink {
    --loud: light-dark(#b3161f, var(--lamp));
    --halo: light-dark(#fff, #0008);
    --chip: light-dark(#16283ae6, #0007);
    background: light-dark(#e4f1f8, #1a3143);
    color: light-dark(#12293a, var(--on-felt));
  }
  .dimmed {
    position: absolute;
    inset: 0;
    background: radial-gradient(#10231899, #10231844);
  }
  .whose {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45em;
    max-width: 75%;
    margin-top: 0.45em;
    padding: 0.05em 0.8em 0.05em 0.45em;
    border-radius: 1em;
    background: var(--chip, #0007);
    color: var(--on-felt);
    font-size: 0.92em;
  }
  .whose::before {
    content: '';
    flex: none;
    width: 0.8em;
    height: 0.8em;
    border-radius: 50%;
    background: var(--team);
    box-shadow: 0 0 0 1px #fff9;
  }
  bdi {
    font-weight: 700;
  }
  .whose span {
    white-space: nowrap;
  }
  .play {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    width: 100%;
  }
</style>
