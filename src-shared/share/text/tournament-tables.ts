import { at } from '../../base/arrays';
import { isolated } from '../../base/text-direction';
import { sideLabelsOf } from '../../sports/core/sport-words';
import type { Tournament } from '../../tournament/tournament';
import type { Round } from '../../tournament/view/fixture';
import type { GroupTable } from '../../tournament/view/table';
import { figureColumnsOf, tieBreakNote } from '../../tournament/view/table-columns';
import { hasWon, resultLinesOf } from '../result-line';
import { withoutEmptyColumns, type TextCell, type TextTable } from './text-table';

/** "Spring Cup · Group A" */
export function titleFrom(...parts: readonly string[]): string {
  return parts.filter(Boolean).map(isolated).join(' · ');
}

/** One group's standings, with the columns that the screen shows. */
export function standingsText(tournament: Tournament, { section, rows }: GroupTable): TextTable {
  const figures = figureColumnsOf(tournament, rows);
  return {
    title: titleFrom(tournament.name, section.name),
    columns: [
      { label: '#', align: 'right' },
      { label: 'Team' },
      ...figures.map(({ short }) => ({ label: short, align: 'right' as const })),
    ],
    rows: rows.map((row) => [
      String(row.place),
      {
        text: row.withdrawn ? `${isolated(row.entrant.name)} (withdrew)` : row.entrant.name,
        strong: row.qualifies && row.played > 0,
      },
      ...figures.map(({ text }) => text(row)),
    ]),
    notes: [tieBreakNote(rows)],
  };
}

/** A round's results, and the fixtures that it has still to play. */
export function roundText(tournament: Tournament, round: Round): TextTable {
  const lines = resultLinesOf(tournament, round);
  const hosted = lines.some(({ seats }) =>
    seats.some((seat) => seat.kind === 'team' && seat.atHome),
  );
  const sides = hosted ? sideLabelsOf(tournament.sport) : { home: 'Team', visitor: 'Team' };
  return withoutEmptyColumns({
    title: titleFrom(tournament.name, round.name),
    columns: [
      { label: 'Date' },
      { label: '' },
      { label: sides.home, align: 'right' },
      { label: 'Score', align: 'centre' },
      { label: sides.visitor },
      { label: '' },
    ],
    rows: lines.map(({ seats, scores, group, day, detail, flags }) => {
      const teams = seats.map((seat): TextCell => ({ text: seat.label, strong: hasWon(seat) }));
      const remarks = [detail, ...flags.map(({ text }) => text)].filter(Boolean).join(', ');
      return [day, group, at(teams, 0), scores.join('–') || 'v', at(teams, 1), remarks];
    }),
  });
}
