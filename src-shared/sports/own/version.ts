import { z } from 'zod';
import { idSchema } from '../../base/id';
import { memo } from '../../base/memo';
import { nameSchema } from '../../base/name';
import { deriveSeed } from '../../dice/seeded';
import type { Sport } from '../core/sport';
import { sportIdSchema } from '../core/sport-id';
import { compileOwn, ownDefinitionSchema, type OwnDefinition } from './definition';

/**
 * A game's rules as they were once saved. Each version is a sport of its own, and is never changed
 * or removed, so a match always finds the rules that it was played under.
 */
export interface GameVersion {
  /** The sport's id. It follows from the definition, so equal rules are one version anywhere. */
  readonly id: string;
  /** The id of its `StoredGame`, which may since have been deleted. */
  readonly game: string;
  readonly definition: OwnDefinition;
  readonly savedAt: number;
}

/** A game that is on offer. Editing it points it at another version. */
export interface StoredGame {
  readonly id: string;
  readonly name: string;
  /** The id of its current version. */
  readonly sport: string;
}

export interface KeptGames {
  readonly games: readonly StoredGame[];
  readonly gameVersions: readonly GameVersion[];
}

export const gameVersionSchema: z.ZodType<GameVersion> = z.object({
  id: sportIdSchema,
  game: idSchema,
  definition: ownDefinitionSchema,
  savedAt: z.int().nonnegative(),
});

export const storedGameSchema: z.ZodType<StoredGame> = z.object({
  id: idSchema,
  name: nameSchema,
  sport: sportIdSchema,
});

const MOST_NAME_IN_ID = 20;

/** Equal for equal definitions, whatever the order of their keys. */
export function definitionKey(definition: OwnDefinition): string {
  return JSON.stringify(definition, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** "hockey-3f9a1c0b77d2e5a4": what it has of a plain name, and a hash of all the rules. */
export function sportIdFor(definition: OwnDefinition): string {
  const letters = definition.name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const name = letters.match(/[a-z]+/g)?.join('-') ?? 'game';
  const key = definitionKey(definition);
  const hash = [1, 2].map((seed) => deriveSeed(seed, key).toString(16).padStart(8, '0')).join('');
  return `${name.slice(0, MOST_NAME_IN_ID).replace(/-$/, '')}-${hash}`;
}

export function newVersion(game: string, definition: OwnDefinition, now: number): GameVersion {
  return { id: sportIdFor(definition), game, definition, savedAt: now };
}

export function gameAt({ id, game, definition }: GameVersion): StoredGame {
  return { id: game, name: definition.name, sport: id };
}

/** The same `Sport` each time, however often the version is read, so its solved odds are kept. */
export const sportOfVersion = memo(
  ({ id, definition }: GameVersion) => `${id} ${definitionKey(definition)}`,
  ({ id, definition }): Sport => compileOwn(definition, id),
  1024,
);
