<script lang="ts">
  import { SIDES } from '../../../src-shared/side';
  import type { TennisState } from '../../../src-shared/sports/tennis/rally';
  import type { BoardProps } from '../board';
  import Court from './Court.svelte';
  import { courtOf } from './flight';
  import Hand from './Hand.svelte';
  import NumberStrip from './NumberStrip.svelte';
  import { shownPoint } from './point';
  import ScoreBug from './ScoreBug.svelte';
  import { stripOf } from './strip';
  import { throwsOf } from './throws';
  import UmpireCall from './UmpireCall.svelte';
  import { verdictOf } from './verdict';

  const LONG_RALLY = 3;

  const { timeline, teams }: BoardProps<TennisState> = $props();
  const point = $derived(shownPoint(timeline));
  const throws = $derived(throwsOf(point));
  const verdict = $derived(verdictOf(point));
  const rally = $derived((point.open ?? point.steps.at(-1)?.before)?.rally ?? 0);
  const toAct = $derived(timeline.state.score.winner ? null : timeline.state.side);
</script>

<div class="board">
  <ScoreBug state={timeline.state} {teams} />
  <div class="ground">
    {#each SIDES as side (side)}
      <Hand {side} team={teams[side]} thrown={throws[side]} toAct={toAct === side} />
    {/each}
    <div class="court">
      <Court scene={courtOf(point)} {teams} />
      {#if rally >= LONG_RALLY}<p class="rally">Rally of {rally} shots</p>{/if}
      {#if verdict}
        {#key timeline.steps.length}<UmpireCall {verdict} {teams} />{/key}
      {/if}
    </div>
  </div>
  <NumberStrip strip={stripOf(point)} />
</div>

<style>
  .board {
    --ball: #e4f23f;
    --on-ball: #1d2205;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius-l);
    background: var(--board);
    box-shadow: var(--shadow);
    color: var(--on-board);
    /* The board is laid out for 41 by 25 em, and everything in it is sized in em. */
    font-size: min(100cqw / 41, 100cqh / 25);
  }
  .ground {
    display: grid;
    grid-template: 'home court visitor' minmax(0, 1fr) / minmax(8.6em, 1fr) 2.8fr minmax(
        8.6em,
        1fr
      );
    background: var(--felt);
    color: var(--on-felt);
  }
  .court {
    position: relative;
    grid-area: court;
    min-width: 0;
  }
  .rally {
    position: absolute;
    inset: auto 0 0.4em;
    width: fit-content;
    margin: auto;
    padding: 0 0.7em;
    border-radius: 0.4em;
    background: var(--board);
    font-size: 0.85em;
    font-weight: 600;
  }
</style>
