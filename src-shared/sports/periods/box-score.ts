import { sum } from '../../dice/distribution';
import { perSide, SIDE_LABELS, SIDES, type PerSide, type Side } from '../../side';
import { listed } from '../../words';
import type { BoxScore, BoxSection, PeriodBox, RollLine } from '../paper';
import type { Timeline } from '../sport';
import type { HeadStart, PeriodGame, Roll, Turn } from './game';
import { rollOf } from './narration';
import { pastTurns, type PeriodState } from './play';
import { periodLabel, periodName } from './score';

interface PlayedRoll<T extends Turn> extends Roll<T> {
  readonly side: Side;
}

export function boxScore<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  { state, steps }: Timeline<PeriodState<H, T>>,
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
  const rolls: PlayedRoll<T>[] = [];
  for (const step of steps) {
    const { period, side, opener, totals } = step.before;
    const box = periods[period];
    if (!box) continue;
    const turn = box.sides[side];
    box.first = opener;
    turn.points = (turn.points ?? 0) + step.after.totals[side] - totals[side];
    const roll = rollOf(game, step);
    if (!roll) continue;
    turn.rolls.push(game.line(roll));
    rolls.push({ ...roll, side });
  }

  const unrolled = totalsOnly(game, state);
  const sections: BoxSection[] = [{ kind: 'periods', periods, marked: game.words.marked }];
  // Counts that left out some turns would mislead.
  if (!unrolled && rolls.length > 0) sections.push(statistics(game, rolls));
  return { line: lineScore(state, periods), sections, notes: unrolled ? [unrolled] : [] };
}

function lineScore(
  { terms, totals, turn }: PeriodState,
  periods: readonly PeriodBox[],
): BoxScore['line'] {
  const starts = perSide((side) => terms.handicaps[side].start);
  const figures = (values: PerSide<number>): PerSide<string> =>
    perSide((side) => String(values[side]));
  // In a finished game, a turn without points was not needed: scorers mark it with an X.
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

function statistics<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  rolls: readonly PlayedRoll<T>[],
): BoxSection {
  const own = perSide((side) => rolls.filter((roll) => roll.side === side));
  const rows = game.counts.map(({ label, count }) => ({
    label,
    values: perSide((side) => String(sum(own[side].map(count)))),
  }));
  return { kind: 'stats', title: 'Statistics', rows };
}

/** The note that says which turns have no dice to show. */
function totalsOnly(game: PeriodGame<HeadStart, Turn>, state: PeriodState): string | null {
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
    return `${periodName(game, period)} (${listed(sides.map((side) => SIDE_LABELS[side]))})`;
  });
  return `Only the total was recorded for: ${places.join('; ')}.`;
}
