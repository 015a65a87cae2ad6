import { createReadStream } from 'node:fs';
import { MOST_GAME_BYTES } from '../../src-shared/files/game/file-name';
import { makeGameFile, parseGameFile } from '../../src-shared/files/game/game-file';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import type { Sport } from '../../src-shared/sports/core/sport';
import { READY_MADE } from '../../src-shared/sports/games/ready-made';
import { compileOwn, type OwnDefinition } from '../../src-shared/sports/own/definition';
import { definitionKey, sportIdFor } from '../../src-shared/sports/own/version';
import { causeOf } from '../system/disk';
import { readStart } from '../system/read-start';
import { must, oneOf, UsageError, type GivenGame } from './flags';
import type { VerbReport } from './output';

export const GAME_IDS = [...READY_MADE.keys()];

/** Prints a ready-made game as a file to change. */
export async function gameVerb(id: string): Promise<VerbReport> {
  const sport = BUILT_IN_SPORTS.find(id.trim().toLowerCase());
  if (sport && !READY_MADE.has(sport.id)) {
    throw new UsageError(`${sport.name} has choices to make, which a game file cannot describe.`);
  }
  const definition = READY_MADE.get(oneOf('The game', GAME_IDS, id));
  const file = definition ? makeGameFile(definition) : '';
  return { warnings: [], json: () => JSON.parse(file), text: () => file.trimEnd() };
}

/** Reads the file of `--game` before the other flags, since the game brings flags of its own. */
export async function gameIn(args: readonly string[]): Promise<GivenGame | null> {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const place = flags.findLastIndex((arg) => /^--game(=|$)/.test(arg));
  if (place < 0) return null;
  const path = flags[place] === '--game' ? flags[place + 1] : flags[place]?.replace('--game=', '');
  if (!path || path.startsWith('--')) throw new UsageError('--game needs a value.');
  const bytes = await readStart(createReadStream(path), MOST_GAME_BYTES).catch((error: unknown) => {
    throw new UsageError(`Cannot read “${path}”: ${causeOf(error)}.`);
  });
  const { definition, warnings } = must(parseGameFile(bytes), path);
  return {
    path,
    sport: sportFrom(definition),
    warnings: warnings.map((text) => `${path}: ${text}`),
  };
}

/** A ready-made game that has not been changed is that sport itself. */
function sportFrom(definition: OwnDefinition): Sport {
  const key = definitionKey(definition);
  const [id] = [...READY_MADE].find(([, each]) => definitionKey(each) === key) ?? [];
  return id ? BUILT_IN_SPORTS.get(id) : compileOwn(definition, sportIdFor(definition));
}
