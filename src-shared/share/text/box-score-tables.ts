import { SIDES } from '../../base/side';
import type { Match } from '../../match/match';
import { paragraphsOf } from '../../match/note';
import { boxContentsOf } from '../../print/sheets/box-contents';
import { matchEntry } from '../../print/sheets/entries';
import type { Sport } from '../../sports/core/sport';
import type { Tournament } from '../../tournament/tournament';
import type { TextTable } from './text-table';
import { titleFrom } from './tournament-tables';

/** A box score without its dice: the line score, the note and the statistics. */
export function boxScoreTables(sport: Sport, match: Match, tournament?: Tournament): TextTable[] {
  const entry = matchEntry(sport, match, tournament);
  const { board, sections, notes, note } = boxContentsOf(entry);
  const { sides, line, winner } = board;
  const standing = match.outcome ? [] : [board.result];
  const lineScore: TextTable = {
    title: titleFrom(tournament?.name ?? sport.name, board.title, ...standing, ...board.badges),
    columns: [{ label: '' }, ...line.map(({ label }) => ({ label, align: 'right' as const }))],
    rows: SIDES.map((side) => {
      const cells = [sides[side].name, ...line.map(({ values }) => values[side])];
      return cells.map((text, n) => ({
        text,
        strong: side === winner && (n === 0 || n === line.length),
      }));
    }),
    notes: [...paragraphsOf(note), ...notes],
  };
  const statistics = sections
    .filter((section) => section.kind === 'stats')
    .map(({ title, rows }): TextTable => ({
      columns: [
        { label: title },
        ...SIDES.map((side) => ({ label: sides[side].name, align: 'right' as const })),
      ],
      rows: rows.map(({ label, values }) => [label, values.home, values.visitor]),
    }));
  return [lineScore, ...statistics];
}
