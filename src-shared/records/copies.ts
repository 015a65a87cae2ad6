import type { TournamentSummary } from '../tournament/summary';
import type { Played } from './played';

/** What has really happened, with nothing counted twice. */
export interface MatchHistory {
  readonly played: readonly Played[];
  /** The tournaments that have a champion. */
  readonly titles: readonly TournamentSummary[];
}

/**
 * Duplicating a tournament, or importing it beside itself, copies its matches. Each counts once,
 * in the tournament that is nearest to the original.
 */
export function withoutCopies(
  all: readonly Played[],
  tournaments: readonly TournamentSummary[],
): MatchHistory {
  const ranks = originalsFirst(tournaments);
  const rank = ({ tournament }: Played): number => ranks.get(tournament) ?? Infinity;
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

/** A place in one order for each tournament, in which every copy comes after its original. */
function originalsFirst(tournaments: readonly TournamentSummary[]): Map<string | null, number> {
  const originals = new Map(tournaments.map(({ id, copyOf }) => [id, copyOf]));
  const depthOf = (id: string): number => {
    const line = new Set([id]);
    for (const each of line) line.add(originals.get(each) ?? each);
    return line.size;
  };
  const ordered = [...originals.keys()].sort().sort((a, b) => depthOf(a) - depthOf(b));
  return new Map(ordered.map((id, place) => [id, place]));
}
