<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SIDES, type PerSide } from '../../../../src-shared/base/side';
  import type { BoxScore } from '../../../../src-shared/sports/core/paper';
  import { sideLabelsOf } from '../../../../src-shared/sports/core/sport-words';
  import type { PeriodState } from '../../../../src-shared/sports/periods/play';
  import TeamMark from '../../teams/TeamMark.svelte';
  import type { BoardProps } from '../core/board';
  import { lineColumns, type LineColumn } from './line-score';

  interface Props extends Omit<BoardProps, 'timeline'> {
    state: PeriodState;
    line: BoxScore['line'];
    /** Shown in place of the line score. */
    card?: Snippet<[readonly LineColumn[]]>;
    /** Set small beside each total, such as the wickets lost. */
    beside?: PerSide<string>;
  }

  const { sport, state, line, teams, neutral = false, notes, card, beside }: Props = $props();
  const { handicaps } = $derived(state.terms);
  const labels = $derived(sideLabelsOf(sport));
  const score = $derived(sport.score(state));
  const columns = $derived(
    lineColumns(line, handicaps.home.start + handicaps.visitor.start > 0, card ? 18 : 12),
  );
  const period = $derived(score.periods.at(-1)?.label);
  const stage = $derived(sport.stretches(state).at(-1)?.label);
  const toRoll = $derived(state.turn && state.side);
</script>

<section class="scoreboard" aria-label="Score">
  <div class="sides">
    {#each SIDES as side (side)}
      {const handicap = $derived(sport.handicap.describe(handicaps[side]))}
      {const { seed, record } = $derived(notes?.[side] ?? { seed: null, record: '' })}
      <div
        class={['side', side, { beaten: score.winner && score.winner !== side }]}
        style:--team={teams[side].colour}
        role="group"
        aria-label={neutral ? teams[side].name : labels[side]}
      >
        <div class="who">
          <p class="marks">
            {#if !neutral}<span class="truncate">{labels[side]}</span>{/if}
            {#if record}
              <span class="record" title="Wins and losses before this match">
                <span class="visually-hidden">Record</span>
                {record}
              </span>
            {/if}
            {#if toRoll === side}<span class="lamp">To roll</span>{/if}
            {#if score.winner === side}<span class="lamp">Winner</span>{/if}
          </p>
          <p
            class={['name', { long: teams[side].name.length > (seed ? 12 : 15) }]}
            title={teams[side].name}
          >
            {#if seed}
              <span class="seed numerals"><span class="visually-hidden">Seed </span>{seed}</span>
            {/if}
            <bdi>{teams[side].name}</bdi>
          </p>
          <p class={['handicap', { long: handicap.length > 26 }]} title={handicap}>{handicap}</p>
        </div>
        <p class="total numerals">
          {#key score.totals[side]}<span>
              {score.totals[side]}
            </span>{/key}{#if beside?.[side]}<small>{beside[side]}</small>{/if}
        </p>
      </div>
    {/each}
    <p class="period">
      <span>{score.finished ? 'Final' : period}</span>
      {#if score.finished}
        {#if score.overtimes > 0}<small>{period}</small>{:else if !score.winner}<small>
            Drawn
          </small>{/if}
      {:else if !period?.endsWith(sport.overtimeBadge)}
        <small class="truncate">{stage}</small>
      {/if}
    </p>
  </div>

  {#if card}{@render card(columns)}{:else}
    <table class="numerals" aria-label="Line score">
      <thead>
        <tr>
          <td></td>
          {#each columns as { label } (label)}<th scope="col">{label}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each SIDES as side (side)}
          <tr>
            <th scope="row">
              <TeamMark team={teams[side]} /><span class="visually-hidden">{teams[side].name}</span>
            </th>
            {#each columns as column (column.label)}
              <td class={{ now: toRoll === side && column.period === state.period }}>
                {column.values[side]}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  .scoreboard {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    padding: 0.6em 0 0.3em;
    background: var(--board);
    color: var(--on-board);
  }
  .sides {
    display: grid;
    grid-template: 'home period visitor' minmax(4.6em, auto) / minmax(0, 1fr) 4.2em minmax(0, 1fr);
    width: 100%;
  }
  .side {
    display: flex;
    grid-area: home;
    align-items: center;
    gap: 0.6em;
  }
  .side::before {
    content: '';
    align-self: stretch;
    width: 0.65em;
    border-radius: 0 0.3em 0.3em 0;
    background: var(--team);
    box-shadow: inset 0 0 0 1px #fff4;
  }
  .visitor {
    grid-area: visitor;
    flex-direction: row-reverse;
    text-align: right;
  }
  .visitor::before {
    scale: -1 1;
  }
  .who {
    flex: 1;
    min-width: 0;
  }
  .marks {
    display: flex;
    flex-direction: inherit;
    gap: 0.5em;
    height: 1.45em;
    color: var(--on-board-soft);
    font: 700 0.72em/1.45 var(--font);
    letter-spacing: 0.06em;
    text-transform: uppercase;
    white-space: nowrap;
  }
  .visitor .marks {
    flex-direction: row-reverse;
  }
  .record {
    color: var(--on-board);
    letter-spacing: 0;
  }
  .lamp {
    padding: 0 0.5em;
    border-radius: 0.3em;
    background: var(--lamp);
    color: var(--board);
  }
  .name,
  .handicap {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
  .name {
    font: 700 1.35em/1.3 var(--font-display);
  }
  .seed {
    color: var(--lamp);
    font-size: 0.85em;
  }
  .handicap {
    color: var(--on-board-soft);
    font-size: 0.8em;
  }
  .long {
    line-height: 1.15;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .name.long {
    font-size: 0.95em;
  }
  .total {
    display: flex;
    align-items: baseline;
    justify-content: center;
    min-width: 1.3em;
    border-radius: 0.1em;
    padding: 0 0.1em;
    background: #0006;
    box-shadow: inset 0 0 0 1px var(--board-line);
    color: var(--lamp);
    font-size: 4em;
    line-height: 1.15;
    text-align: center;
  }
  .total span {
    display: block;
    padding-bottom: 0.04em;
    margin-top: -0.04em;
    text-shadow: 0 0 0.3em #ffc24b55;
    animation: flash 0.5s ease-out;
  }
  .total small {
    font-size: 0.42em;
  }
  .beaten .total span {
    color: var(--on-board-soft);
    text-shadow: none;
  }
  .period {
    display: grid;
    grid-area: period;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    line-height: 1.1;
    text-align: center;
  }
  .period span {
    /* Not the numerals' font, in which "2OT" looks like "20T". */
    font: 700 1.35em/1.2 var(--font);
  }
  small {
    color: var(--on-board-soft);
    font-size: 0.8em;
  }
  table {
    border-spacing: 0.18em 0.12em;
    line-height: 1.25;
    text-align: center;
  }
  th {
    padding: 0;
    font-weight: inherit;
    white-space: nowrap;
  }
  thead th {
    color: var(--on-board-soft);
    font: 600 0.76em/1.35 var(--font);
  }
  tbody th {
    display: grid;
    padding-right: 0.3em;
    font-size: 0.95em;
  }
  tbody td {
    min-width: 2.1em;
    padding: 0 0.2em;
    border-radius: 0.2em;
    background: #ffffff14;
    font-size: 1.08em;
  }
  .now {
    box-shadow: inset 0 0 0 0.09em var(--lamp);
    color: var(--lamp);
  }
  @keyframes flash {
    from {
      color: #fff;
      scale: 1.14;
    }
  }
</style>
