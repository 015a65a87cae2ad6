import { formatResults, type Noun, type Results } from '../../base/words';
import { formatPoints, formatShare } from '../../tournament/setup/table-points';
import { formatGain } from '../team-record';
import { gamesIn, winShare } from './games';
import type { TableStanding } from './tables';
import { FORM_GAMES, type TeamStatistics } from './team-statistics';

export interface StatisticsRow extends TeamStatistics {
  /** Null for a team that is in no table. */
  readonly standing: TableStanding | null;
}

export type StatisticKey =
  | 'record'
  | 'share'
  | 'table'
  | 'gamesBehind'
  | 'pointsBehind'
  | 'scored'
  | 'conceded'
  | 'margin'
  | 'home'
  | 'visitor'
  | 'neutral'
  | 'streak'
  | 'form'
  | 'schedule'
  | 'luck';

export interface StatisticColumn {
  readonly key: StatisticKey;
  readonly label: string;
  /** For the heading. */
  readonly short: string;
  /** Its definition, in sentences. */
  readonly hint: string;
  /** Whether the lowest figure is the best. */
  readonly lowFirst?: boolean;
  /** What it sorts by. Null where a team has nothing to show. */
  figure(row: StatisticsRow): number | null;
  text(row: StatisticsRow): string;
}

/** What the scores count, and which way is good. */
export interface ScoreUnit {
  readonly unit: Noun;
  readonly lowWins: boolean;
}

type ColumnFigures = Pick<StatisticColumn, 'figure' | 'text'>;

const NOTHING = '–';

/** Those that at least one of the rows has something in. */
export function statisticColumns(
  rows: readonly StatisticsRow[],
  { unit, lowWins }: ScoreUnit,
): StatisticColumn[] {
  const withDraws = rows.some(({ results }) => results.draws > 0);
  const order = withDraws ? 'Won, drawn and lost' : 'Won and lost';
  const units = unit.many;
  const record = (resultsOf: (row: StatisticsRow) => Results | undefined): ColumnFigures => ({
    figure: (row) => recordFigure(resultsOf(row)),
    text(row) {
      const results = resultsOf(row);
      return results ? formatResults(results, withDraws) : NOTHING;
    },
  });
  const differsInTable = rows.some(
    ({ results, standing }) => standing && gamesIn(standing.results) !== gamesIn(results),
  );

  const columns: StatisticColumn[] = [
    {
      key: 'record',
      label: 'Record',
      short: withDraws ? 'W–D–L' : 'W–L',
      hint: `${order}, in order of wins less losses. Forfeits count, as does each game of a series. Byes do not.`,
      ...record(({ results }) => results),
    },
    {
      key: 'share',
      label: 'Share of wins',
      short: 'Share',
      hint: 'Wins divided by matches, with a draw as half a win.',
      ...shown(({ results }) => winShare(results), formatShare),
    },
    {
      key: 'table',
      label: 'Record in its table',
      short: 'In table',
      hint: `${order}, in the results that its table is ranked by.`,
      ...record(({ standing }) => (differsInTable ? standing?.results : undefined)),
    },
    {
      key: 'gamesBehind',
      label: 'Games behind',
      short: 'GB',
      hint: 'Half the gap in wins less losses to the best team of its table, by the results that count there.',
      lowFirst: true,
      ...shown(({ standing }) => standing?.gamesBehind ?? null, formatPoints),
    },
    {
      key: 'pointsBehind',
      label: 'Points behind',
      short: 'Behind',
      hint: 'How many fewer points it has than the team with the most in its table.',
      lowFirst: true,
      ...shown(({ standing }) => standing?.pointsBehind ?? null, formatPoints),
    },
    {
      key: 'scored',
      label: 'For a match',
      short: 'For',
      hint: `Its own ${units} a match, over the matches that have a score.`,
      lowFirst: lowWins,
      ...shown(({ scored }) => scored, formatAverage),
    },
    {
      key: 'conceded',
      label: 'Against a match',
      short: 'Against',
      hint: `Its opponents’ ${units} a match, over the matches that have a score.`,
      lowFirst: !lowWins,
      ...shown(({ conceded }) => conceded, formatAverage),
    },
    {
      key: 'margin',
      label: 'Margin a match',
      short: 'Margin',
      hint: `How many ${units} ${lowWins ? 'fewer' : 'more'} than its opponents it has in an average match.`,
      ...shown(({ margin }) => margin, formatGain),
    },
    ...VENUES.map(([key, label, where]) => ({
      key,
      label,
      short: label,
      hint: `${order} ${where}, leaving out forfeits.`,
      ...record(({ venues }) => venues[key]),
    })),
    {
      key: 'streak',
      label: 'Streak',
      short: 'Streak',
      hint: 'How many of its latest matches in a row ended the same way: W3 is three wins.',
      figure: ({ streak }) => streak && { W: 1, D: 0, L: -1 }[streak.ending] * streak.length,
      text: ({ streak }) => (streak ? `${streak.ending}${streak.length}` : NOTHING),
    },
    {
      key: 'form',
      label: 'Form',
      short: 'Form',
      hint: `Its last ${FORM_GAMES} matches, with the latest on the right, in order of wins less losses.`,
      figure: ({ form }) =>
        form.length === 0 ? null : form.reduce((net, each) => net + { W: 1, D: 0, L: -1 }[each], 0),
      text: ({ form }) => form.join('') || NOTHING,
    },
    {
      key: 'schedule',
      label: 'Strength of schedule',
      short: 'SoS',
      hint: 'Two parts its opponents’ share of wins against other teams, and one part the same for their opponents. The average is .500.',
      ...shown(({ schedule }) => schedule, formatShare),
    },
    {
      key: 'luck',
      label: 'Luck',
      short: 'Luck',
      hint: 'Wins less expected wins, which are the sum of its chances before each match.',
      ...shown(({ luck }) => luck, formatGain),
    },
  ];
  return columns.filter((column) => rows.some((row) => column.figure(row) !== null));
}

const VENUES = [
  ['home', 'Home', 'at home'],
  ['visitor', 'Away', 'away'],
  ['neutral', 'Neutral', 'on neutral ground'],
] as const;

/** 10–2 comes before 9–2 and, of records equally far above even, the one with more wins first. */
function recordFigure(results: Results | undefined): number | null {
  if (!results || gamesIn(results) === 0) return null;
  return results.wins - results.losses + results.wins / 1e5;
}

function shown(figure: ColumnFigures['figure'], format: (value: number) => string): ColumnFigures {
  return {
    figure,
    text(row) {
      const value = figure(row);
      return value === null ? NOTHING : format(value);
    },
  };
}

function formatAverage(value: number): string {
  return value.toFixed(1);
}
