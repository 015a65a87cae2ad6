import { leader, other, perSide, SIDES, type PerSide } from '../../../../src-shared/base/side';
import type { SheetCells } from '../../../../src-shared/library/drafts';
import type { Outcome, Sport, Terms } from '../../../../src-shared/sports/core/sport';
import { cellAt, headStartIn, isWholeNumber, NOTHING_READ, type SheetTable } from './cells';

// The sheet of a sport in sets: the games of each set, and the points of its tie-break. That is
// too little for a log, so it makes a final score with no dice.

export interface SetSheet extends SheetTable {
  readonly outcome: Outcome | null;
}

export function readSetSheet(
  sport: Sport,
  terms: Terms,
  cells: SheetCells,
  names: PerSide<string>,
): SetSheet {
  const { blocks, headStart } = sport.blankSheet(terms.rules, terms.handicaps);
  const columns = blocks.map(({ label }, column) => {
    const settles = label === `${blocks[column - 1]?.label} tie-break`;
    const sides = perSide((side) => {
      const text = cellAt(cells, column, side).total.trim();
      const points = isWholeNumber(text) ? Number(text) : null;
      const fault = text !== '' && points === null ? 'Type a whole number.' : null;
      return { ...NOTHING_READ, points, fault };
    });
    return { label: settles ? 'Tie-break' : label, name: label, settles, sides };
  });
  const pairIn = (column?: (typeof columns)[number]): PerSide<number> | null => {
    const [home, visitor] = SIDES.map((side) => column?.sides[side].points);
    return typeof home === 'number' && typeof visitor === 'number' ? { home, visitor } : null;
  };

  const sets: string[] = [];
  let outcome: Outcome | null = null;
  /** Whether every set so far is filled in and possible. */
  let sound = true;
  for (const [index, column] of columns.entries()) {
    if (column.settles) continue;
    const tieBreak = columns[index + 1]?.settles ? columns[index + 1] : undefined;
    const [games, points] = [pairIn(column), pairIn(tieBreak)];
    const winner = games && leader(games);
    const close = games !== null && Math.abs(games.home - games.visitor) === 1;
    const filled = (each = column): boolean => SIDES.some((s) => each.sides[s].points !== null);

    for (const cell of tieBreak ? Object.values(tieBreak.sides) : []) cell.unused = !close;
    if (outcome) {
      for (const cell of [column, tieBreak].flatMap((each) => Object.values(each?.sides ?? {}))) {
        cell.unused = true;
        if (cell.points !== null) cell.fault = 'The match is over before this. Leave it empty.';
      }
      continue;
    }
    sound &&= games !== null;
    if (!sound || !games) continue;

    if (tieBreak && filled(tieBreak) && winner && (!points || leader(points) !== winner)) {
      tieBreak.sides[points ? winner : other(winner)].fault = points
        ? `The set went to ${names[winner]}, so its tie-break did too.`
        : 'Type the points of both sides, or of neither.';
      sound = false;
      continue;
    }
    sets.push(
      `${games.home}-${games.visitor}${points ? `(${points.home}-${points.visitor})` : ''}`,
    );
    const final = sport.parseFinal(sets.join(' '), terms, names);
    if (final.ok) outcome = final.value;
    // A refusal quotes the set that is wrong. One that quotes none says that more sets are to come.
    else if (final.reason.includes(`${games.home}–${games.visitor}`)) {
      column.sides[winner ?? 'visitor'].fault = final.reason;
      sound = false;
    }
  }
  return { columns, headStart: headStartIn(headStart), totals: outcome?.totals ?? null, outcome };
}
