import { z } from 'zod';
import { at } from '../../base/arrays';
import { ok, refuse, type Result } from '../../base/result';
import { checkGame, type GameCheck } from '../compile/check-game';
import { compileGame } from '../compile/compile-game';
import type { Sport } from '../core/sport';
import type { GameDefinition } from '../definition/game-definition';
import { gameDefinitionSchema } from '../definition/schema';
import { shapeProblems } from '../definition/shape-problems';
import { scoresOnlySchema, type ScoresOnlyGame } from '../scores-only/game';
import { scoresOnlySport } from '../scores-only/sport';

/** A game that a person has made: a dice game, or one that has scores only. */
export type OwnDefinition = GameDefinition | ScoresOnlyGame;

export const ownDefinitionSchema: z.ZodType<OwnDefinition> = z.union([
  gameDefinitionSchema,
  scoresOnlySchema,
]);

export function isScoresOnly(definition: object): definition is ScoresOnlyGame {
  return 'scoresOnly' in definition;
}

export interface OwnCheck extends Omit<GameCheck, 'game'> {
  /** Null if there is any problem. */
  readonly definition: OwnDefinition | null;
}

/** `checkGame`, for either kind of game. */
export function examineOwn(given: object): OwnCheck {
  if (!isScoresOnly(given)) {
    const { game, ...notes } = checkGame(given);
    return { definition: game, ...notes };
  }
  const { data = null, error } = scoresOnlySchema.safeParse(given);
  return { definition: data, problems: shapeProblems(given, error?.issues ?? []), remarks: [] };
}

/** The definition if it can be played, or else its first problem. */
export function checkOwn(given: OwnDefinition): Result<OwnDefinition> {
  const { definition, problems } = examineOwn(given);
  return definition ? ok(definition) : refuse(at(problems, 0).text);
}

/** For a definition that has been checked. */
export function compileOwn(definition: OwnDefinition, id: string): Sport {
  return isScoresOnly(definition) ? scoresOnlySport(definition, id) : compileGame(definition, id);
}

/** Under another name. Its short name goes, since that would still be the old one. */
export function renamed(definition: OwnDefinition, name: string): OwnDefinition {
  return isScoresOnly(definition)
    ? { ...definition, name }
    : { ...definition, name, shortName: undefined };
}
