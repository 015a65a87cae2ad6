import type { TournamentSummary } from '../../../src-shared/tournament/summary';

/** Names the tournament that a match belongs to. */
export function tournamentNamesIn(
  tournaments: readonly TournamentSummary[],
): (id: string | null) => string {
  const names = new Map(tournaments.map(({ id, name }) => [id, name]));
  return (id) => (id === null ? 'Quick match' : (names.get(id) ?? ''));
}
