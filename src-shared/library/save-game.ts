import { nameKey, parseName } from '../base/name';
import { ok, type Result } from '../base/result';
import type { SportCatalogue } from '../sports/core/catalogue';
import { withOwnGames } from '../sports/own/catalogue';
import { checkOwn, type OwnDefinition } from '../sports/own/definition';
import {
  gameAt,
  newVersion,
  sportIdFor,
  type GameVersion,
  type StoredGame,
} from '../sports/own/version';
import type { Change } from './change';
import { movedByGames } from './follow-games';
import type { Library } from './library';

export interface SavedGame {
  /** To be stored first and never undone, since a match may be played under it at once. */
  readonly version: GameVersion;
  /** Puts the game on offer at that version. It can be undone. */
  readonly change: Change;
}

interface SavingOptions {
  readonly id: string;
  readonly now: number;
  /** Its rules have passed `checkGame` already, which can take a second. */
  readonly checked?: boolean;
}

/** The names of the built-in sports and of these games, for `parseName`. */
export function gameNames(builtIn: SportCatalogue, games: readonly StoredGame[]): Set<string> {
  const builtInNames = builtIn.all.flatMap(({ name, shortName }) => [name, shortName]);
  return new Set([...builtInNames, ...games.map(({ name }) => name)].map(nameKey));
}

/** What it takes to save a definition as the game with this id, or as a new game. */
export function savingGame(
  library: Pick<Library, 'games' | 'gameVersions' | 'teams' | 'presets'>,
  builtIn: SportCatalogue,
  given: OwnDefinition,
  { id, now, checked }: SavingOptions,
): Result<SavedGame> {
  const others = library.games.filter((game) => game.id !== id);
  const name = parseName(given.name, 'game', gameNames(builtIn, others));
  if (!name.ok) return name;
  const named = { ...given, name: name.value };
  const definition = checked ? ok(named) : checkOwn(named);
  if (!definition.ok) return definition;

  // A deleted game that is made again, just as it was, is the same game and has its records back.
  const sport = sportIdFor(definition.value);
  const before = library.gameVersions.find((version) => version.id === sport)?.game;
  const isNew = others.length === library.games.length;
  const game = isNew && before && !others.some((each) => each.id === before) ? before : id;

  const version = newVersion(game, definition.value, now);
  const games = [gameAt(version)];
  const sports = withOwnGames(builtIn, {
    games: [...others, ...games],
    gameVersions: [...library.gameVersions, version],
  });
  return ok({ version, change: { put: { games, ...movedByGames(library, sports) } } });
}
