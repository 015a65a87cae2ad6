<script lang="ts">
  import { perSide, SIDE_LABELS, SIDES } from '../../../../src-shared/base/side';
  import { inProse } from '../../../../src-shared/base/words';
  import type { TennisState } from '../../../../src-shared/sports/tennis/rally';
  import type { BoardProps } from '../core/board';
  import Court from './Court.svelte';
  import { courtCallOf } from './court-call';
  import { courtOf } from './flight';
  import Hand from './Hand.svelte';
  import NumberStrip from './NumberStrip.svelte';
  import { lastPointOf, shownPoint } from './point';
  import ScoreBug from './ScoreBug.svelte';
  import { stripOf } from './strip';
  import { throwsOf } from './throws';
  import UmpireCall from './UmpireCall.svelte';

  const LONG_RALLY = 3;

  const { sport, timeline, teams, neutral = false, notes }: BoardProps<TennisState> = $props();
  const point = $derived(shownPoint(timeline));
  const lastPoint = $derived(lastPointOf(timeline));
  const names = $derived(perSide((side) => inProse(teams[side].name)));
  const throws = $derived(throwsOf(point));
  const courtCall = $derived(courtCallOf(point));
  const rally = $derived((point.open ?? point.steps.at(-1)?.before)?.rally ?? 0);
  const toAct = $derived(timeline.state.score.winner ? null : timeline.state.side);
</script>

<div class="board">
  <ScoreBug state={timeline.state} {teams} {neutral} {notes} />
  <div class="ground">
    {#each SIDES as side (side)}
      <Hand
        {side}
        team={teams[side]}
        label={(neutral ? names : SIDE_LABELS)[side]}
        thrown={throws[side]}
        toAct={toAct === side}
      />
    {/each}
    <div class="court">
      <Court scene={courtOf(point)} {teams} />
      {#if rally >= LONG_RALLY}<p class="rally">Rally of {rally} shots</p>{/if}
      {#if courtCall}
        {#key timeline.steps.length}<UmpireCall {courtCall} {teams} />{/key}
      {/if}
    </div>
  </div>
  <NumberStrip strip={stripOf(point)} />
  <p class="last">
    <strong>Last point</strong>
    <span>{lastPoint ? sport.commentary(lastPoint, names) : 'None yet.'}</span>
  </p>
</div>

<style>
  .board {
    --ball: #e4f23f;
    --on-ball: #1d2205;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius-l);
    background: var(--board);
    box-shadow: var(--shadow);
    color: var(--on-board);
    /* The board is laid out for 41 by 27 em, and everything in it is sized in em. */
    font-size: min(100cqw / 41, 100cqh / 27);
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
  /* Two lines high, so that the board stays still whatever is said. */
  .last {
    display: flex;
    align-items: center;
    gap: 0.7em;
    height: 2.7em;
    padding: 0 0.7em;
    border-top: 1px solid var(--board-line);
    font-size: 0.85em;
    line-height: 1.15;
  }
  .last strong {
    flex: none;
    color: var(--lamp);
    font-size: 0.85em;
    letter-spacing: 0.06em;
    text-transform: uppercase;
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
