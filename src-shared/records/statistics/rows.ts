import { groupBy } from '../../base/arrays';
import type { SportCatalogue } from '../../sports/core/catalogue';
import { tallyNoun } from '../../sports/core/sport-words';
import type { Tournament } from '../../tournament/tournament';
import type { ScoreUnit, StatisticsRow } from './columns';
import { standingsIn, type NamedTable } from './tables';
import type { TeamStatistics } from './team-statistics';

/** Tournaments whose scores can be added together. */
export interface LikeTournaments extends ScoreUnit {
  readonly key: string;
  /** "Tennis, in games" */
  readonly name: string;
  readonly tournaments: readonly Tournament[];
}

/** Goals cannot be averaged with runs, so a season of several games has statistics for each. */
export function likeTournaments(
  all: readonly Tournament[],
  sports: Pick<SportCatalogue, 'latestId'>,
): LikeTournaments[] {
  const described = all.map((tournament) => {
    const { sport, rules } = tournament;
    const [unit, lowWins] = [tallyNoun(sport, rules), sport.lowWins];
    const key = `${sports.latestId(sport.id)} ${lowWins} ${unit.many}`;
    return { key, name: `${sport.shortName}, in ${unit.many}`, unit, lowWins, tournament };
  });
  return [...groupBy(described, ({ key }) => key).values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ key, name, unit, lowWins }) => ({
      key,
      name,
      unit,
      lowWins,
      tournaments: alike.map(({ tournament }) => tournament),
    })),
  );
}

/**
 * Each team with its standing in the first of the tables that it is in. They are in order of wins
 * less losses and then margin, which settles the order of equals in any other sorting.
 */
export function statisticsRows(
  teams: readonly TeamStatistics[],
  tables: readonly NamedTable[],
): StatisticsRow[] {
  const standings = standingsIn(tables);
  const net = ({ results }: TeamStatistics): number => results.wins - results.losses;
  return teams
    .map((team) => ({ ...team, standing: standings.get(team.team.id) ?? null }))
    .sort((a, b) => net(b) - net(a) || (b.margin ?? 0) - (a.margin ?? 0));
}
