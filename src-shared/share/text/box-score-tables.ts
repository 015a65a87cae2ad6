import { SIDES } from '../../base/side';
import { paragraphsOf } from '../../match/note';
import { boxContentsOf, type PlayedEntry } from '../../print/sheets/box-contents';
import type { TextTable } from './text-table';
import { titleFrom } from './tournament-tables';

/** A box score without its dice: the line score, the note and the statistics. */
export function boxScoreTables(entry: PlayedEntry, event = ''): TextTable[] {
  const { board, sections, notes, note } = boxContentsOf(entry);
  const { sides, line, winner } = board;
  const standing = entry.match.outcome ? [] : [board.result];
  const lineScore: TextTable = {
    title: titleFrom(event, board.title, ...standing, ...board.badges),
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
