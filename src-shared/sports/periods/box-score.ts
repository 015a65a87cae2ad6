import { sum } from '../../base/arrays';
import { perSide, SIDES, type PerSide, type Side } from '../../base/side';
import { listed } from '../../base/words';
import type { BoxScore, BoxSection, PeriodBox, RollLine } from '../core/paper';
import type { MatchCount, Timeline } from '../core/sport';
import type { PeriodGame, Roll, RollCount } from './game';
import { distinctionOf, rollOf } from './narration';
import { pastTurns, startingTotals, type PeriodState } from './play';
import { periodLabel, periodName } from './score';

/** A game of many rows shows those that came up most. */
const MOST_STATISTICS = 30;

interface PlayedRoll extends Roll {
  readonly side: Side;
}

export function boxScore(
  game: PeriodGame,
  { state, steps }: Timeline<PeriodState>,
  names: PerSide<string>,
): BoxScore {
  // Periods still to come get their empty boxes, as on paper.
  const periods = Array.from(
    { length: Math.max(game.regulation, state.period + 1) },
    (_, index) => ({
      label: periodLabel(game, index),
      overtime: index >= game.regulation,
      first: game.opener(index, state.totals, state.terms.first),
      sides: perSide(() => ({ rolls: [] as RollLine[], points: null as number | null })),
    }),
  );
  const rolls: PlayedRoll[] = [];
  for (const step of steps) {
    const { period, side, opener, totals } = step.before;
    const box = periods[period];
    if (!box) continue;
    const turn = box.sides[side];
    box.first = opener;
    turn.points = (turn.points ?? 0) + step.after.totals[side] - totals[side];
    const roll = rollOf(step);
    if (!roll) continue;
    turn.rolls.push(game.line(roll));
    rolls.push({ ...roll, side });
  }

  const unrolled = totalsOnly(game, state, names);
  const { marked } = game;
  const coloured = rolls.some(({ before }) => before.coloured) ? game.coloured : undefined;
  const sections: BoxSection[] = [{ kind: 'periods', periods, marked, coloured }];
  // Statistics are left out if any turn was typed as a total, since they would be incomplete.
  if (!unrolled && rolls.length > 0) sections.push(statistics(game, rolls));
  const notes = [...SIDES.map((side) => distinctionOf(game, state, side, names)), unrolled];
  return {
    line: lineScore(game, state, periods),
    sections,
    notes: notes.filter((note) => note !== null),
  };
}

function lineScore(
  game: PeriodGame,
  { terms, totals, turn }: PeriodState,
  periods: readonly PeriodBox[],
): BoxScore['line'] {
  const starts = startingTotals(game, terms.handicaps);
  const figures = (values: PerSide<number>): PerSide<string> =>
    perSide((side) => String(values[side]));
  // In a finished match, a turn without points was not needed: scorers mark it with an X.
  const unplayed = turn ? '' : 'X';
  return [
    ...(starts.home + starts.visitor > 0 ? [{ label: 'Start', values: figures(starts) }] : []),
    ...periods.map(({ label, sides }) => ({
      label,
      values: perSide((side) => String(sides[side].points ?? unplayed)),
    })),
    { label: turn ? 'Total' : 'Final', values: figures(totals) },
  ];
}

/** Every count of the game, rare or not. There are none if any turn was typed as a total. */
export function matchCounts(
  game: PeriodGame,
  { state, steps }: Timeline<PeriodState>,
): MatchCount[] {
  if (steps.length === 0 || pastTurns(state).some(({ turn }) => !turn)) return [];
  const rolls = steps.flatMap((step) => {
    const roll = rollOf(step);
    return roll ? { ...roll, side: step.before.side } : [];
  });
  return addedUp(game, rolls).map(({ label, counts }) => ({ kind: 'sum', label, values: counts }));
}

function addedUp(
  game: PeriodGame,
  rolls: readonly PlayedRoll[],
): (RollCount & { readonly counts: PerSide<number> })[] {
  const own = perSide((side) => rolls.filter((roll) => roll.side === side));
  return game.counts.map((each) => ({
    ...each,
    counts: perSide((side) => sum(own[side].map(each.count))),
  }));
}

function statistics(game: PeriodGame, rolls: readonly PlayedRoll[]): BoxSection {
  const counted = addedUp(game, rolls).flatMap(({ label, counts, rare }) => {
    const both = counts.home + counts.visitor;
    return rare && both === 0 ? [] : [{ label, counts, both }];
  });
  const commonest = counted.toSorted((a, b) => b.both - a.both).slice(0, MOST_STATISTICS);
  const rows = counted
    .filter((row) => commonest.includes(row))
    .map(({ label, counts }) => ({ label, values: perSide((side) => String(counts[side])) }));
  return { kind: 'stats', title: 'Statistics', rows };
}

/** The note that says which turns have no dice to show. */
function totalsOnly(game: PeriodGame, state: PeriodState, names: PerSide<string>): string | null {
  const all = pastTurns(state);
  const typed = all.filter(({ turn }) => !turn);
  if (typed.length === 0) return null;
  if (typed.length === all.length && (state.fresh || !state.turn)) {
    return `Only each ${game.words.turn}’s total was recorded, not its dice.`;
  }
  const places = [...new Set(typed.map(({ period }) => period))].map((period) => {
    const sides = SIDES.filter((side) =>
      typed.some((turn) => turn.period === period && turn.side === side),
    );
    return `${periodName(game, period)} (${listed(sides.map((side) => names[side]))})`;
  });
  return `Only the total was recorded for: ${places.join('; ')}.`;
}
