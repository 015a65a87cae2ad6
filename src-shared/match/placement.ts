import type { Match } from './match';
import { matchIdOf } from './match-id';

/** A tournament's match as the same meeting of a copy of that tournament. */
export function movedTo(tournamentId: string, match: Match): Match {
  const game = match.tournament?.game ?? '';
  return { ...match, id: matchIdOf(tournamentId, game), tournament: { id: tournamentId, game } };
}

/** A match that has no place in its tournament any more, kept so that its dice are not lost. */
export function asQuickMatch(match: Match): Match {
  // The time keeps it apart from an earlier match that lost the same place.
  const id = `${match.id.replaceAll('/', '-').slice(-140)}-${match.updatedAt.toString(36)}`;
  return { ...match, id, tournament: null };
}
