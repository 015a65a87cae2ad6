import { freeName, nameKey } from '../../base/name';
import { gameNames } from '../../library/save-game';
import type { SportCatalogue } from '../../sports/core/catalogue';
import { renamed } from '../../sports/own/definition';
import {
  definitionKey,
  gameAt,
  newVersion,
  type GameVersion,
  type KeptGames,
  type StoredGame,
} from '../../sports/own/version';
import { byId } from './identity';

// Every version in a file is imported, whatever is chosen, since its matches need their rules.
// A choice only says which version a game is at.

/** Why a file's games cannot join ours: only a file that was altered by hand has such a clash. */
export function versionClash(file: KeptGames, ours: KeptGames): string | null {
  const held = byId(ours.gameVersions);
  const clash = file.gameVersions.find(({ id, definition }) => {
    const mine = held.get(id);
    return mine && definitionKey(mine.definition) !== definitionKey(definition);
  });
  if (!clash) return null;
  return `Its game “${clash.definition.name}” has other rules than the version of yours that it claims to be.`;
}

/**
 * The file's games under our ids, and those of its versions that we lack. A game is one of ours if
 * we have its rules, its id or its name.
 */
export function gamesWithOurIds(file: KeptGames, ours: KeptGames): KeptGames {
  const held = byId(ours.gameVersions);
  const ourIds = new Set(ours.gameVersions.map(({ game }) => game));
  const byName = new Map(ours.games.map(({ name, id }) => [nameKey(name), id]));
  const offered = byId(file.games);
  const ids = new Map<string, string | undefined>();
  const learn = (game: string, id: string | undefined): unknown =>
    ids.set(game, ids.get(game) ?? id);
  for (const { id, sport } of file.games) learn(id, held.get(sport)?.game);
  for (const { game } of file.gameVersions) learn(game, ourIds.has(game) ? game : undefined);
  for (const { game, id } of file.gameVersions) learn(game, held.get(id)?.game);
  for (const { game, definition } of file.gameVersions) {
    learn(game, byName.get(nameKey(offered.get(game)?.name ?? definition.name)));
  }
  const games = file.games.map((game) => ({ ...game, id: ids.get(game.id) ?? game.id }));
  return {
    games: [...byId(games).values()],
    gameVersions: file.gameVersions
      .filter(({ id }) => !held.has(id))
      .map((version) => ({ ...version, game: ids.get(version.game) ?? version.game })),
  };
}

/** Both together. Where both have a game or a version, the second's stands. */
export function joinedGames(first: KeptGames, second: KeptGames): KeptGames {
  return {
    games: [...byId([...first.games, ...second.games]).values()],
    gameVersions: [...byId([...first.gameVersions, ...second.gameVersions]).values()],
  };
}

/**
 * What to store so that `taken` are on offer, and `copied` beside the games of ours that they
 * differ from. A name is part of the rules, so a game that needs a free one gets a new version.
 */
export function arrivingGames(
  { taken, copied }: Record<'taken' | 'copied', readonly StoredGame[]>,
  newVersions: readonly GameVersion[],
  { ours, builtIn, newId }: { ours: KeptGames; builtIn: SportCatalogue; newId: () => string },
): KeptGames {
  const copyIds = new Map(copied.map(({ id }) => [id, newId()]));
  const arriving = byId(
    newVersions.map((version) => ({ ...version, game: copyIds.get(version.game) ?? version.game })),
  );
  const [held, replaced] = [byId(ours.gameVersions), byId(taken)];
  const names = gameNames(
    builtIn,
    ours.games.filter(({ id }) => !replaced.has(id)),
  );
  const games = [...taken, ...copied].flatMap(({ id, sport }): StoredGame[] => {
    const found = arriving.get(sport) ?? held.get(sport);
    if (!found) return [];
    const game = copyIds.get(id) ?? id;
    const name = freeName(found.definition.name, names);
    names.add(nameKey(name));
    if (name === found.definition.name) return [{ id: game, name, sport }];
    const version = newVersion(game, renamed(found.definition, name), found.savedAt + 1);
    arriving.set(version.id, version);
    return [gameAt(version)];
  });
  return { games, gameVersions: [...arriving.values()] };
}
