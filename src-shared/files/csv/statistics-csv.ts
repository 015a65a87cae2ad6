import type { Results } from '../../base/words';
import type { StatisticsRow } from '../../records/statistics/columns';
import { gamesIn, winShare } from '../../records/statistics/games';
import type { LeaderBoard } from '../../records/statistics/leaders';
import type { TableRace } from '../../records/statistics/race';
import { makeColumnsCsv, makeCsv, type CsvColumn } from './csv';
import type { CsvStyle } from './csv-style';

function rounded(value: number | null): number | null {
  return value === null ? null : Number(value.toFixed(4));
}

/** Wins and losses have a column each, since a spreadsheet would read "5-2" as a date. */
export function makeStatisticsCsv(rows: readonly StatisticsRow[], style?: CsvStyle): string {
  const withDraws = rows.some(({ results }) => results.draws > 0);
  const record = (
    where: string,
    resultsOf: (row: StatisticsRow) => Results | undefined,
  ): CsvColumn<StatisticsRow>[] => [
    [`Won${where}`, (row) => resultsOf(row)?.wins],
    [`Drawn${where}`, (row) => (withDraws ? resultsOf(row)?.draws : null)],
    [`Lost${where}`, (row) => resultsOf(row)?.losses],
  ];
  const anyNeutral = rows.some(({ venues }) => gamesIn(venues.neutral) > 0);
  return makeColumnsCsv(
    rows,
    [
      ['Team', ({ team }) => team.name],
      ['Table', ({ standing }) => standing?.table.name],
      ['Played', ({ results }) => gamesIn(results)],
      ...record('', ({ results }) => results),
      ['Share of wins', ({ results }) => rounded(winShare(results))],
      ...record(' in table', ({ standing }) => standing?.results),
      ['Games behind', ({ standing }) => standing?.gamesBehind],
      ['Points behind', ({ standing }) => standing?.pointsBehind],
      ['For a match', ({ scored }) => rounded(scored)],
      ['Against a match', ({ conceded }) => rounded(conceded)],
      ['Margin a match', ({ margin }) => rounded(margin)],
      ...record(' at home', ({ venues }) => venues.home),
      ...record(' away', ({ venues }) => venues.visitor),
      ...record(' on neutral ground', ({ venues }) => (anyNeutral ? venues.neutral : undefined)),
      ['Streak', ({ streak }) => streak && `${streak.ending}${streak.length}`],
      ['Form', ({ form }) => form.join('')],
      ['Strength of schedule', ({ schedule }) => rounded(schedule)],
      ['Luck', ({ luck }) => rounded(luck)],
    ],
    style,
  );
}

/** A row for each team in each count. */
export function makeLeadersCsv(boards: readonly LeaderBoard[], style?: CsvStyle): string {
  const lines = boards.flatMap(({ label, lines: ranks }) =>
    ranks.map(({ place, item }) => ({ label, place, ...item })),
  );
  return makeColumnsCsv(
    lines,
    [
      ['Count', ({ label }) => label],
      ['Place', ({ place }) => place],
      ['Team', ({ team }) => team.name],
      ['Figure', ({ value }) => rounded(value)],
      ['Matches', ({ games }) => games],
    ],
    style,
  );
}

/** A row for each team after each round. */
export function makeRaceCsv({ byPoints, rounds, lines }: TableRace, style?: CsvStyle): string {
  return makeCsv(
    [
      ['Round', 'Team', 'Place', byPoints ? 'Points' : 'Wins less losses'],
      ...rounds.flatMap(({ name }, step) =>
        lines.map(({ team, places, levels }) => [
          name,
          team.name,
          places[step] ?? null,
          levels[step] ?? null,
        ]),
      ),
    ],
    style,
  );
}
