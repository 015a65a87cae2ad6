import type { GameVersion, KeptGames, StoredGame } from '../../src-shared/sports/own/version';

/** The library's games. They stand apart from the rest of it, which needs the sports to open. */
class KeptGamesView implements KeptGames {
  games = $state.raw<readonly StoredGame[]>([]);
  gameVersions = $state.raw<readonly GameVersion[]>([]);

  /** As plain data, which a worker can be sent. */
  readonly now: KeptGames = $derived({ games: this.games, gameVersions: this.gameVersions });
}

export const keptGames = new KeptGamesView();
