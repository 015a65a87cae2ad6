import { counted, formatResults, listed, ordinal } from '../../base/words';
import { tallyNoun } from '../../sports/core/sport-words';
import { goesByOverall } from '../play/standings';
import { hasTables, TIE_BREAKS, wildcardsOf } from '../setup/format';
import { describePoints, formatPoints, formatShare } from '../setup/table-points';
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
  const { byShare } = tournament.journal.plan.scoring;
  const byWins = format.points || byShare ? undefined : 'rank';
  const [record, otherRecord] = recordColumnsOf(tournament, rows[0]);
  const results: (FigureColumn | false)[] = [
    { label: 'Won', short: 'W', role: byWins, text: count('wins') },
    allowsDraws(tournament) && { label: 'Drawn', short: 'D', text: count('draws') },
    { label: 'Lost', short: 'L', text: count('losses') },
  ];
  const columns: (FigureColumn | false | undefined)[] = [
    { label: 'Played', short: 'P', role: 'detail', text: count('played') },
    ...(record ? [{ ...record, role: byWins } as const] : results),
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
      role: byShare ? undefined : 'rank',
      text: ({ points }) => formatPoints(points),
    },
    byShare && {
      label: 'Share',
      short: 'Share',
      hint: format.points ? 'The share won of the points played for' : 'The share of matches won',
      role: 'rank',
      text: ({ share }) => formatShare(share),
    },
    otherRecord,
    format.kind === 'swiss' && {
      label: 'Buchholz',
      short: 'Buchholz',
      hint: TIE_BREAKS.buchholz.hint,
      text: ({ buchholz }) => formatPoints(buchholz ?? 0),
    },
  ];
  return columns.filter((column) => !!column);
}

/** Where there are matches between groups: the record that places go by, and then any other. */
function recordColumnsOf(tournament: Tournament, first: TableRow | undefined): FigureColumn[] {
  if (!first?.placedBy) return [];
  const draws = allowsDraws(tournament);
  const results = draws ? 'Won, drawn and lost' : 'Won and lost';
  const overall: FigureColumn = {
    label: 'Overall',
    short: 'Overall',
    hint: `${results} in all its matches`,
    text: (row) => formatResults(row.overall, draws),
  };
  const inGroup: FigureColumn = {
    label: 'Group',
    short: 'Group',
    hint: `${results} within its group`,
    text: (row) => (row.inGroup ? formatResults(row.inGroup, draws) : ''),
  };
  if (!first.inGroup) return [overall];
  return first.placedBy === 'group' ? [inGroup, overall] : [overall, inGroup];
}

/** "wins", "points", "share of wins" or "share of points" */
function rankedBy({ format, journal }: Tournament): string {
  return `${journal.plan.scoring.byShare ? 'share of ' : ''}${format.points ? 'points' : 'wins'}`;
}

/** Sentences on whatever a reader could not guess of a table, such as its points. */
export function scoringNotes(tournament: Tournament): string[] {
  const { sport, format, journal } = tournament;
  const { scoring, between, groups } = journal.plan;
  const lone = groups.filter((group) => goesByOverall(journal.plan, group));
  const but = lone.length > 0 ? ', or in all matches where its teams never meet' : '';
  const where = scoring.allCount ? ' in all matches' : ` within the group${but}`;
  const ranking = `Ranked by ${rankedBy(tournament)}${between.size > 0 ? where : ''}.`;
  return [
    ...(scoring.byShare || between.size > 0 ? [ranking] : []),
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
export function wildcardNote({ format, journal }: Tournament): string {
  const wildcards = wildcardsOf(format);
  if (wildcards === 0) return '';
  const who = wildcards === 1 ? 'The best' : `The best ${counted(wildcards, 'team')}`;
  const by = format.points ? 'points' : 'wins';
  const all = journal.plan.between.size > 0 ? ' overall' : '';
  return `${who} of the rest, by ${by} a match${all}, ${wildcards === 1 ? 'goes' : 'go'} on too.`;
}
