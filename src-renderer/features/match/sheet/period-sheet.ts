import { sum } from '../../../../src-shared/base/arrays';
import {
  other,
  perSide,
  withSide,
  type PerSide,
  type Side,
} from '../../../../src-shared/base/side';
import type { SheetCell, SheetCells } from '../../../../src-shared/library/drafts';
import { rewound } from '../../../../src-shared/match/timeline';
import { makeEntry } from '../../../../src-shared/sports/core/log';
import type { Sport, Step, Terms, Timeline } from '../../../../src-shared/sports/core/sport';
import type { PeriodState } from '../../../../src-shared/sports/periods/play';
import {
  BLANK_CELL,
  cellAt,
  cellKey,
  hasFault,
  headStartIn,
  isBlank,
  NOTHING_READ,
  type CellReading,
  type SheetTable,
} from './cells';
import { isCrossedOut, readTurn, type SportInPeriods, type TurnReading } from './read-turn';

// The sheet of a sport in periods. A cell belongs to a side and a period, whoever rolled first:
// the order of play is worked out from the rules, and never from the order of typing.

export interface PeriodSheet extends SheetTable {
  /** The match as far as the cells lead without a gap. */
  readonly timeline: Timeline;
  /** The dice of a roll that was left half typed at the end of that. */
  readonly spare: readonly number[];
}

export function isInPeriods(sport: Sport, terms: Terms): boolean {
  return sport.shortcut(sport.start(terms))?.kind === 'total';
}

/** The cell of the turn that a match in periods is at. */
export function keyOfTurn(state: unknown): string {
  const { period, side } = state as PeriodState;
  return cellKey(period, side);
}

/** The cell in which a step of a match in periods is written. */
export function placeOfStep({ before }: Step): { column: number; side: Side; key: string } {
  const { period, side } = before as PeriodState;
  return { column: period, side, key: keyOfTurn(before) };
}

/** A match so far, written out on its sheet. */
export function cellsOf({ steps }: Timeline): SheetCells {
  const cells: Record<string, SheetCell> = {};
  for (const step of steps) {
    const { key } = placeOfStep(step);
    const { entry } = step;
    const { dice } = cells[key] ?? BLANK_CELL;
    cells[key] =
      entry.kind === 'total'
        ? { total: String(entry.total), dice: '' }
        : { total: '', dice: `${dice} ${makeEntry(entry)}`.trim() };
  }
  return cells;
}

/** The filled cells of the turns that a match has not begun. */
export function cellsBeyond(cells: SheetCells, timeline: Timeline): SheetCells {
  const filled = Object.entries(cells).filter(([, cell]) => !isBlank(cell));
  const begun = filled.length > 0 ? cellsOf(timeline) : {};
  return Object.fromEntries(filled.filter(([key]) => !begun[key]));
}

export function readPeriodSheet(given: Sport, terms: Terms, cells: SheetCells): PeriodSheet {
  const sport = given as SportInPeriods;
  const start = sport.start(terms);
  const played = new Map<string, TurnReading>();
  const steps: Step<PeriodState>[] = [];
  let state = start;
  let turn: TurnReading | undefined;
  while (state.turn && (turn?.over ?? true)) {
    turn = readTurn(sport, state, cellAt(cells, state.period, state.side));
    played.set(keyOfTurn(state), turn);
    steps.push(...turn.steps);
    state = turn.steps.at(-1)?.after ?? state;
  }

  function read(alone: PeriodState): CellReading {
    const cell = cellAt(cells, alone.period, alone.side);
    const inPlay = played.get(keyOfTurn(alone));
    const empty = isBlank(cell) || isCrossedOut(cell);
    if (inPlay) return inPlay.fault && !empty ? withWalkOff(inPlay, alone, cell) : inPlay;
    if (state.turn) return empty ? NOTHING_READ : readTurn(sport, alone, cell);
    const fault = empty ? null : 'The match is over before this turn. Leave it empty, or type X.';
    return { ...NOTHING_READ, fault, unused: true };
  }

  function withWalkOff(inPlay: CellReading, alone: PeriodState, cell: SheetCell): CellReading {
    if (readTurn(sport, alone, cell).fault) return inPlay;
    return { ...inPlay, fault: `${inPlay.fault} The match ends as soon as this side leads.` };
  }

  const filled = Object.entries(cells).filter(([, cell]) => !isBlank(cell));
  const last = Math.max(state.period, ...filled.map(([key]) => parseInt(key)));
  const word = sport.stretches(start).at(-1)?.label;
  const columns = turnsAlone(sport, start, last).map((turns) => {
    const label = sport.score(turns.home).periods.at(-1)?.label ?? '';
    const name = label.endsWith(sport.overtimeBadge) ? label : `${label} ${word}`;
    return { label, name, sides: perSide((side) => read(turns[side])) };
  });
  const points = (side: Side): number[] => columns.map(({ sides }) => sides[side].points ?? 0);
  return {
    columns,
    headStart: headStartIn(start.totals),
    totals: perSide((side) => start.totals[side] + sum(points(side))),
    timeline: { state, steps },
    spare: turn?.spare ?? [],
  };
}

/** The play that a sheet gives. Its last turn waits while a mistake is left anywhere on it. */
export function playableSheet(sport: Sport, terms: Terms, cells: SheetCells): Timeline {
  const sheet = readPeriodSheet(sport, terms, cells);
  const { timeline } = sheet;
  if (sport.prompt(timeline.state) || !hasFault(sheet)) return timeline;
  const keys = timeline.steps.map((step) => placeOfStep(step).key);
  return rewound(timeline, keys.indexOf(keys.at(-1) ?? ''));
}

const LEVEL = { home: 0, visitor: 0 };
/** So far ahead that no turn of the other side is cut short by taking the lead. */
const OUT_OF_REACH = 100_000;

/**
 * The start of every turn of regulation, and of overtime up to period `last`, with no score to
 * limit it. By these a cell is checked before the cells that lead up to it are filled.
 */
function turnsAlone(
  sport: SportInPeriods,
  start: PeriodState,
  last: number,
): PerSide<PeriodState>[] {
  const pass = (state: PeriodState): PeriodState => sport.apply(state, { kind: 'total', total: 0 });
  const periods: PerSide<PeriodState>[] = [];
  let first: PeriodState = { ...start, totals: LEVEL };
  // Where a draw stands, level turns bring the match to an end.
  while (first.turn && (first.period <= last || sport.score(first).overtimes === 0)) {
    const [opening, reply] = [first, pass(first)];
    periods.push(
      perSide((side) => ({
        ...(side === opening.side ? opening : reply),
        totals: withSide(LEVEL, other(side), OUT_OF_REACH),
      })),
    );
    first = pass(reply);
  }
  return periods;
}
