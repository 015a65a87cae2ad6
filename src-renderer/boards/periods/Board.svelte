<!-- @component The board of every game in periods. A sport may lay its own ground and table. -->
<script lang="ts" generics="T extends Turn">
  import type { Snippet } from 'svelte';
  import type { HeadStart, Turn } from '../../../src-shared/sports/periods/game';
  import type { PeriodState } from '../../../src-shared/sports/periods/play';
  import { counted } from '../../../src-shared/words';
  import type { BoardProps } from '../board';
  import Call from './Call.svelte';
  import LastRoll from './LastRoll.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import { shownTurn, type ShownTurn } from './shown-turn';

  interface Props extends BoardProps<PeriodState<HeadStart, T>> {
    /** Drawn behind the dice, filling the table. */
    ground?: Snippet<[ShownTurn<T>]>;
    table?: Snippet<[ShownTurn<T>]>;
  }

  const { sport, timeline, teams, ground, table }: Props = $props();
  const box = $derived(sport.boxScore(timeline));
  const turn = $derived(shownTurn(timeline, box));
  const points = $derived(counted(turn.points, sport.tallyUnit(timeline.state.terms.rules)));
  const period = $derived(`${turn.periodLabel.endsWith('OT') ? '' : 'the '}${turn.periodLabel}`);
</script>

<div class="board">
  <Scoreboard {sport} state={timeline.state} line={box.line} {teams} />
  <section class="ground" aria-label="Dice on the table">
    {@render ground?.(turn)}
    <p class="whose" style:--team={teams[turn.side].colour}>
      <bdi class="truncate">{teams[turn.side].name}</bdi>
      <span>{turn.steps.length > 0 ? `${points} in ${period}` : 'to start'}</span>
    </p>
    {#key turn.id}
      <div class="play">
        {#if turn.totalOnly}
          <Call text={points} detail="Entered as a total" loud />
        {:else if table}
          {@render table(turn)}
        {:else}
          <LastRoll {turn} text={turn.rolls.at(-1)?.note ?? ''} detail="" loud={false} />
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
  .whose {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45em;
    max-width: 75%;
    margin-top: 0.45em;
    padding: 0.05em 0.8em 0.05em 0.45em;
    border-radius: 1em;
    background: #0007;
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
