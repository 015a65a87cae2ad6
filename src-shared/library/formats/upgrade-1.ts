import { asQuickMatch } from '../../match/placement';
import type { Library, Streamed } from '../library';
import type { Library1 } from './format-1';
import { upgradeTournament, type Tournament1 } from './tournament-1';

/** Format 1 to format 2. Settings were in the window's localStorage: see `local-storage-1.ts`. */
export function upgradeFormat1(old: Library1): Streamed<Library> {
  const originals = originalsAmong(old.tournaments);
  const ids = new Set(old.tournaments.map(({ id }) => id));
  return {
    gameVersions: [],
    games: [],
    teams: old.teams,
    presets: old.presets,
    settings: [],
    handOvers: [],
    seasons: [],
    tournaments: old.tournaments.map((tournament) => {
      const original = originals.get(tournament.seed) ?? tournament;
      return upgradeTournament(tournament, original === tournament ? null : original.id);
    }),
    async *matches() {
      for await (const match of old.matches()) {
        // Format 1 kept the matches of a tournament that had been lost to damage.
        yield match.tournament && !ids.has(match.tournament.id) ? asQuickMatch(match) : match;
      }
    },
  };
}

/**
 * Format 1 did not say which tournaments are copies, but a copy has its original's seed. A duplicate
 * was made later. A copy made by importing was not, but had a number added to its name.
 */
function originalsAmong(tournaments: readonly Tournament1[]): Map<number, Tournament1> {
  const originalLast = tournaments.toSorted(
    (a, b) => b.createdAt - a.createdAt || b.name.length - a.name.length,
  );
  return new Map(originalLast.map((tournament) => [tournament.seed, tournament]));
}
