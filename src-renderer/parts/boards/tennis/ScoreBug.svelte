<!-- @component The score as television shows it: sets, games, points, and who is serving. -->
<script lang="ts">
  import { leader, SIDE_LABELS, SIDES, type Side } from '../../../../src-shared/base/side';
  import { pointLabels, stakesOf } from '../../../../src-shared/sports/tennis/calls';
  import { HANDICAP } from '../../../../src-shared/sports/tennis/handicap';
  import type { TennisState } from '../../../../src-shared/sports/tennis/rally';
  import {
    isTiebreak,
    openingScore,
    serverOf,
    setsOf,
  } from '../../../../src-shared/sports/tennis/scoreboard';
  import { isMatchTiebreak } from '../../../../src-shared/sports/tennis/scoreline';
  import { hasGames, RULES } from '../../../../src-shared/sports/tennis/terms';
  import type { BoardProps } from '../core/board';

  interface Props extends Pick<BoardProps, 'teams' | 'neutral' | 'notes'> {
    state: TennisState;
  }

  const { state, teams, neutral, notes }: Props = $props();
  const { terms, score } = $derived(state);
  const sets = $derived(
    hasGames(terms.rules) ? setsOf(score).filter((set) => !isMatchTiebreak(set)) : [],
  );
  const showsPoints = $derived(
    !score.winner || score.game.kind === 'simple' || score.game.kind === 'match-tiebreak',
  );
  const points = $derived(pointLabels(score));
  const stakes = $derived(stakesOf(terms, score));
  // The head start that is really given, which the rules may cut short or leave out.
  const starts = $derived(openingScore(terms).points);
  const heading = $derived(RULES.describe(terms.rules));

  function asideOf(side: Side): string {
    const handicap = HANDICAP.describe({ ...terms.handicaps[side], start: starts[side] });
    const level = handicap === HANDICAP.describe(HANDICAP.defaults);
    const parts = [!neutral && SIDE_LABELS[side], notes?.[side].record, !level && handicap];
    return parts.filter(Boolean).join(' · ');
  }
</script>

<table aria-label="Scoreboard">
  <thead>
    <tr>
      <th scope="col" class="rules"><div class="truncate" title={heading}>{heading}</div></th>
      {#each sets.keys() as index (index)}<th scope="col">Set {index + 1}</th>{/each}
      {#if showsPoints}
        <th scope="col">{isTiebreak(score.game) ? 'Tie-break' : 'Points'}</th>
      {/if}
    </tr>
  </thead>
  <tbody>
    {#each SIDES as side (side)}
      {const { name, colour } = $derived(teams[side])}
      {const seed = $derived(notes?.[side].seed ?? null)}
      {const stake = $derived(stakes.find((one) => one.side === side))}
      <tr>
        <th scope="row" style:--team={colour}>
          <div class="who">
            {#if seed !== null}
              <span class="seed numerals"><span class="visually-hidden">Seed </span>{seed}</span>
            {/if}
            <div class="names">
              <bdi class={['name', 'truncate', { long: name.length > 24 }]} title={name}>
                {name}
              </bdi>
              <span class="aside truncate">{asideOf(side)}</span>
            </div>
            {#if score.winner === side}<span class="stake">Winner</span>{/if}
            {#if stake}{#key stake.label}<span class="stake">{stake.label}</span>{/key}{/if}
            {#if !score.winner && serverOf(score) === side}
              <span class="serve" role="img" aria-label="serving"></span>
            {/if}
          </div>
        </th>
        {#each sets as { games, tiebreak }, index (index)}
          {const over = $derived(index < score.finishedSets.length)}
          <td class={['numerals', { now: !over, lost: over && leader(games) !== side }]}>
            {#key games[side]}<span class="figure">
                {games[side]}
              </span>{/key}{#if over && tiebreak}<sup>
                <span class="visually-hidden">, tie-break </span>{tiebreak[side]}
              </sup>{/if}
          </td>
        {/each}
        {#if showsPoints}
          <td class="points numerals">
            {#key points[side]}<span class="figure">{points[side]}</span>{/key}
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    padding: 0.1em 0.4em 0.3em 0;
    border-spacing: 0 0.15em;
    white-space: nowrap;
  }
  th,
  td {
    padding: 0;
  }
  thead th {
    padding: 0 0.4em;
    color: var(--on-board-soft);
    font: 700 0.72em/1.4 var(--font);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  /* The names get the width that the figures leave, and are cut short if need be. */
  tr > th:first-child {
    width: 100%;
    max-width: 0;
    text-align: start;
  }
  thead .rules {
    padding-left: 1.7em;
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.6em;
    height: 2.35em;
    padding-right: 0.6em;
  }
  .who::before {
    content: '';
    flex: none;
    align-self: stretch;
    width: 0.65em;
    border-radius: 0 0.3em 0.3em 0;
    background: var(--team);
    box-shadow: inset 0 0 0 1px #fff4;
  }
  .seed {
    min-width: 1em;
    color: var(--on-board-soft);
    font-size: 1.2em;
    text-align: center;
  }
  .names {
    display: grid;
    flex: 1;
    align-content: center;
    justify-items: start;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }
  .names > * {
    max-width: 100%;
  }
  .name {
    font: 700 1.2em/1.2 var(--font-display);
  }
  .long {
    font-size: 0.95em;
  }
  .aside {
    color: var(--on-board-soft);
    font: 400 0.75em/1.15 var(--font);
  }
  .stake {
    padding: 0 0.55em;
    border-radius: 0.3em;
    background: var(--lamp);
    color: var(--board);
    font: 700 0.8em/1.7 var(--font);
    letter-spacing: 0.06em;
    text-transform: uppercase;
    animation: slide 0.3s ease-out;
  }
  .serve {
    flex: none;
    width: 0.85em;
    height: 0.85em;
    border-radius: 50%;
    background: var(--ball);
    box-shadow: 0 0 0.5em #e4f23f66;
  }
  td {
    padding: 0 0.25em;
    border-left: 0.08em solid var(--board);
    background: #ffffff0f;
    font-size: 1.8em;
    line-height: 1;
    text-align: center;
  }
  td.now {
    background: #ffffff29;
  }
  .lost {
    color: var(--on-board-soft);
  }
  sup {
    margin-left: 0.1em;
    font-size: 0.52em;
    line-height: 0;
    vertical-align: 0.75em;
  }
  td.points {
    border-radius: 0 0.15em 0.15em 0;
    background: var(--on-board);
    color: var(--board);
  }
  .figure {
    display: inline-block;
    animation: pop 0.4s ease-out;
  }
  .points .figure {
    min-width: 1.7em;
  }
  @keyframes pop {
    from {
      scale: 1.35;
    }
  }
  @keyframes slide {
    from {
      opacity: 0;
      translate: 1em;
    }
  }
</style>
