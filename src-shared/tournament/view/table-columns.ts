import { counted, listed, ordinal } from '../../base/words';
import { tallyNoun } from '../../sports/core/sport-words';
import { hasTables, TIE_BREAKS, wildcardsOf } from '../setup/format';
import { describePoints, formatPoints } from '../setup/table-points';
import type { Tournament } from '../tournament';
import type { TableRow } from './table';

/** A column of figures, as the screen, the sheets and the command all show it. */
export interface FigureColumn {
  readonly label: string;
  /** For a narrow heading: "W". */
  readonly short: string;
  /** What it counts, where its label leaves that unsaid. */
  readonly hint?: string;
  /** `rank` is the column that the table is ordered by, and a narrow table leaves out `detail`. */
  readonly role?: 'rank' | 'detail';
  text(row: TableRow): string;
}

/** Whether any of its matches can be drawn. Those of a bracket are always settled. */
export function allowsDraws({ sport, rules, format }: Tournament): boolean {
  return hasTables(format) && sport.canDraw({ ...sport.rules.defaults, ...rules });
}

export function figureColumnsOf(tournament: Tournament, rows: readonly TableRow[]): FigureColumn[] {
  const { sport, rules, format } = tournament;
  const units = tallyNoun(sport, rules).many;
  const scores = !sport.scoresOnly || rows.some(({ scored, conceded }) => scored + conceded > 0);
  const count =
    (key: 'played' | 'wins' | 'draws' | 'losses' | 'scored' | 'conceded') =>
    (row: TableRow): string =>
      String(row[key]);
  const columns: (FigureColumn | false | undefined)[] = [
    { label: 'Played', short: 'P', role: 'detail', text: count('played') },
    { label: 'Won', short: 'W', role: format.points ? undefined : 'rank', text: count('wins') },
    allowsDraws(tournament) && { label: 'Drawn', short: 'D', text: count('draws') },
    { label: 'Lost', short: 'L', text: count('losses') },
    scores && {
      label: 'For',
      short: 'For',
      hint: `Its own ${units}`,
      role: 'detail',
      text: count('scored'),
    },
    scores && {
      label: 'Against',
      short: 'Against',
      hint: `Its opponents’ ${units}`,
      role: 'detail',
      text: count('conceded'),
    },
    scores && {
      label: 'Diff.',
      short: '+/−',
      hint: sport.lowWins ? `How many ${units} fewer than its opponents` : `Difference in ${units}`,
      text: ({ difference }) =>
        `${difference > 0 ? '+' : difference < 0 ? '−' : ''}${Math.abs(difference)}`,
    },
    format.points && {
      label: 'Points',
      short: 'Pts',
      role: 'rank',
      text: ({ points }) => formatPoints(points),
    },
    format.kind === 'swiss' && {
      label: 'Buchholz',
      short: 'Buchholz',
      hint: TIE_BREAKS.buchholz.hint,
      text: ({ buchholz }) => formatPoints(buchholz ?? 0),
    },
  ];
  return columns.filter((column) => !!column);
}

/** Sentences on whatever a reader could not guess of a table: its points, and low scores winning. */
export function scoringNotes({ sport, format }: Tournament): string[] {
  return [
    ...(format.points ? [`${describePoints(format.points)}.`] : []),
    ...(sport.lowWins ? ['Low wins: a difference of +4 is 4 fewer than the opponents.'] : []),
  ];
}

/** "Head-to-head decides 1st and 2nd.", for a table with no room for that column. */
export function tieBreakNote(rows: readonly TableRow[]): string {
  return [...new Set(rows.flatMap(({ decidedBy }) => decidedBy ?? []))]
    .map((tieBreak) => {
      const places = rows.flatMap(({ decidedBy, place }) =>
        decidedBy === tieBreak ? ordinal(place) : [],
      );
      return `${TIE_BREAKS[tieBreak].label} decides ${listed(places)}.`;
    })
    .join(' ');
}

/** A sentence on the wildcards, or empty if there are none. */
export function wildcardNote({ format }: Tournament): string {
  const wildcards = wildcardsOf(format);
  if (wildcards === 0) return '';
  const who = wildcards === 1 ? 'The best' : `The best ${counted(wildcards, 'team')}`;
  const by = format.points ? 'points' : 'wins';
  return `${who} of the rest, by ${by} a match, ${wildcards === 1 ? 'goes' : 'go'} on too.`;
}
