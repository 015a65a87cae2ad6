import { searchByWords } from '../base/search';
import type { SportCatalogue } from '../sports/core/catalogue';
import type { Played } from './played';

/** The matches in which every word of the query is in a name, the sport or the score. */
export function searchMatches(
  played: readonly Played[],
  query: string,
  sports: SportCatalogue,
  tournamentName: (id: string | null) => string,
): readonly Played[] {
  return searchByWords(played, query, ({ teams, tournament, sport, outcome }) => [
    teams.home.name,
    teams.visitor.name,
    tournamentName(tournament),
    sports.get(sport).shortName,
    outcome.scoreline,
  ]);
}
