import type { TournamentSummary } from '../tournament/summary';
import type { Played } from './played';

/** What has really happened, with nothing counted twice. */
export interface Annals {
  readonly played: readonly Played[];
  /** The tournaments that have a champion. */
  readonly titles: readonly TournamentSummary[];
}

/**
 * Duplicating a tournament, or importing it beside itself, copies its matches. Each counts once,
 * in the tournament with the shortest name, since a copy's name is the original's and a number.
 */
export function withoutCopies(
  all: readonly Played[],
  tournaments: readonly TournamentSummary[],
): Annals {
  const lengths = new Map<string | null, number>(
    tournaments.map(({ id, name }) => [id, name.length]),
  );
  const rank = ({ tournament }: Played): number => lengths.get(tournament) ?? Infinity;
  const keyOf = ({ seed, playedAt, teams, outcome }: Played): string =>
    `${seed} ${playedAt} ${outcome.scoreline} ${teams.home.id} ${teams.visitor.id}`;
  const originals = new Map<string, Played>();
  for (const match of all) {
    const key = keyOf(match);
    const known = originals.get(key);
    if (!known || rank(match) < rank(known)) originals.set(key, match);
  }
  const played = [...originals.values()];
  const [stored, counted] = [all, played].map((list) => new Set(list.map((m) => m.tournament)));
  const isCopy = (id: string): boolean => Boolean(stored?.has(id) && !counted?.has(id));
  return { played, titles: tournaments.filter(({ id, champion }) => champion && !isCopy(id)) };
}
