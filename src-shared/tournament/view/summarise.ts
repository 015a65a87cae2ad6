import { badgeOf } from '../../teams/team';
import { describeFormat } from '../setup/format';
import type { TournamentSummary } from '../summary';
import type { Tournament } from '../tournament';
import { championOf, progressOf } from './progress';

export function summaryOf(tournament: Tournament): TournamentSummary {
  const { id, name, sport, copyOf, updatedAt } = tournament;
  const { teams, played, total, finished } = progressOf(tournament);
  const winner = championOf(tournament);
  return {
    id,
    name,
    sport: sport.id,
    format: describeFormat(tournament.format),
    teams,
    played,
    total,
    ...(tournament.stations && { seated: tournament.stations.calls.length }),
    finished,
    champion: winner && badgeOf(winner),
    copyOf,
    updatedAt,
  };
}
