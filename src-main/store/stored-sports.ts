import { unwrap } from '../../src-shared/base/result';
import { decodeTournament } from '../../src-shared/library/codec/decode-tournament';
import type { StoredTournament } from '../../src-shared/library/codec/stored-tournament';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { withOwnGames } from '../../src-shared/sports/own/catalogue';
import type { GameVersion } from '../../src-shared/sports/own/version';
import type { Tournament } from '../../src-shared/tournament/tournament';
import type { Database } from './database';
import { readRecords } from './queries';

/** Opens stored tournaments. For one of a person's own game, it reads the rules first. */
export class StoredSports {
  readonly #versions = new Map<string, GameVersion>();

  constructor(private readonly database: Database) {}

  /** For a version that is on its way to the database. */
  add(version: GameVersion): void {
    this.#versions.set(version.id, version);
  }

  /** Throws if it does not open. */
  async open(stored: StoredTournament): Promise<Tournament> {
    const gameVersions = await this.#versionsFor(stored.sport);
    const sports = withOwnGames(BUILT_IN_SPORTS, { games: [], gameVersions });
    return unwrap(decodeTournament(stored, sports));
  }

  async #versionsFor(sport: string): Promise<GameVersion[]> {
    if (BUILT_IN_SPORTS.find(sport)) return [];
    const known = this.#versions.get(sport);
    return known ? [known] : readRecords(this.database, 'gameVersions', [sport]);
  }
}
