import { ok, refuse, type Result } from '../../src-shared/base/result';
import { inProse } from '../../src-shared/base/words';
import { GAME_FILE_ENDING } from '../../src-shared/files/game/file-name';
import { makeGameFile } from '../../src-shared/files/game/game-file';
import type { Change } from '../../src-shared/library/change';
import { savingGame } from '../../src-shared/library/save-game';
import type { OwnDefinition } from '../../src-shared/sports/own/definition';
import type { GameVersion } from '../../src-shared/sports/own/version';
import { newId } from './ids';
import { keptGames } from './kept-games.svelte';
import { library } from './library.svelte';
import { saveText } from './save-text';
import { builtInSports, sports } from './sports';

/** One of the person's own games, as it is now. */
export interface OwnGame {
  /** It stays the same through every edit. */
  readonly id: string;
  /** The id of the sport that its present rules make. */
  readonly sport: string;
  readonly definition: OwnDefinition;
}

export function versionWithId(sport: string): GameVersion | undefined {
  return keptGames.gameVersions.find(({ id }) => id === sport);
}

/** In order of name. */
export function ownGames(): OwnGame[] {
  return sports.own.flatMap(({ id: sport }) => {
    const game = keptGames.games.find((each) => each.sport === sport);
    const version = versionWithId(sport);
    return game && version ? { id: game.id, sport, definition: version.definition } : [];
  });
}

/** The game that a sport is a version of, unless it is built in or the game has been deleted. */
export function gameOf(sport: string): OwnGame | undefined {
  const latest = sports.latestId(sport);
  return ownGames().find((game) => game.sport === latest);
}

/**
 * Saves a new game, or new rules for the game with this id. No result changes. `remove` goes in the
 * same step, so that undoing it brings a draft back.
 */
export function saveGame(
  definition: OwnDefinition,
  id = newId(),
  { remove, checked }: { remove?: Change['remove']; checked?: boolean } = {},
): Result<OwnGame> {
  const kept = { ...keptGames.now, teams: library.teams, presets: library.presets };
  const saving = savingGame(kept, builtInSports, definition, { id, now: Date.now(), checked });
  if (!saving.ok) return saving;
  const { version, change } = saving.value;
  if (!library.mayChange()) return refuse('An undo is under way. Try again.');
  void library.save({ put: { gameVersions: [version] } });
  void library.change({ ...change, remove }, `Saved ${inProse(version.definition.name)}`);
  return ok({ id: version.game, sport: version.id, definition: version.definition });
}

/** Takes a game off every list. Its tournaments and matches keep their rules and results. */
export function deleteGame(id: string): Promise<boolean> {
  const name = keptGames.games.find((game) => game.id === id)?.name ?? '';
  return library.change({ remove: { games: [id] } }, `Deleted ${inProse(name)}`);
}

/** Asks where to save one game as a file, and says how it went. */
export function saveGameFile(definition: OwnDefinition): Promise<void> {
  return saveText(GAME_FILE_ENDING, definition.name, makeGameFile(definition));
}
