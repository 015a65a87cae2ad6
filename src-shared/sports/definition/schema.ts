import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { tidyName } from '../../base/name';
import { sideSchema } from '../../base/side';
import { GROUNDS, type Amount, type GameDefinition } from './game-definition';
import { GAME_LIMITS } from './limits';

/** The most that any total or any other number can be. */
const MOST_NUMBER = 6 * GAME_LIMITS.dice;

/** A message here is what follows the name of the field at fault. */
function text(most: number): z.ZodString {
  return z
    .string()
    .max(most)
    .refine((given) => tidyName(given) !== '', 'must be filled in')
    .refine(
      (given) => !/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u.test(given),
      'has a character that cannot be shown',
    );
}

function whole(least: number, most: number): z.ZodNumber {
  const error = `must be a whole number from ${least} to ${most}`;
  return z
    .number({ error })
    .refine((value) => Number.isInteger(value) && value >= least && value <= most, error);
}

const word = text(GAME_LIMITS.word);
const sentence = text(GAME_LIMITS.sentence);
const flag = z.boolean().optional();
const faces = z
  .array(whole(1, 6))
  .max(6)
  .refine((given) => new Set(given).size === given.length, 'must not name a face twice');

const setting = {
  key: z.string().regex(/^[a-z][A-Za-z]{0,31}$/, 'must be up to 32 letters, like extraDice'),
  name: word,
  hint: sentence.optional(),
};

const numberHandicap = z.strictObject({
  ...setting,
  one: word.optional(),
  most: whole(1, GAME_LIMITS.handicap),
  applies: z.enum(['each', 'always', 'first', 'last', 'shared']),
  subtracts: flag,
  hurts: flag,
  fine: flag,
  home: whole(0, GAME_LIMITS.handicap).optional(),
});

function amount(least: number, most: number): z.ZodType<Amount> {
  const one = whole(least, most);
  const byPeriod = z.union([one, z.array(one).min(1).max(GAME_LIMITS.periods)]);
  const choices = z.array(one).min(1).max(GAME_LIMITS.lengths);
  return z.union([
    one,
    z.strictObject({
      value: byPeriod,
      visitor: byPeriod.optional(),
      extra: one.optional(),
      handicaps: z.array(numberHandicap).max(GAME_LIMITS.handicaps).optional(),
      lengths: z.strictObject({ ...setting, choices }).optional(),
    }),
  ]);
}

const count = whole(0, GAME_LIMITS.count);
const total = amount(1, MOST_NUMBER);

const row = z.strictObject({
  name: word,
  when: z.union([
    z.enum(['doubles', 'all-alike', 'odd', 'even', 'else']),
    z.strictObject({ total, upTo: total.optional() }),
    z.strictObject({ faces: z.array(whole(1, 6)).min(1).max(GAME_LIMITS.readDice) }),
  ]),
  if: z
    .strictObject({ counter: word, atLeast: count.optional(), atMost: count.optional() })
    .optional(),
  score: z.union([amount(0, GAME_LIMITS.score), z.literal('total')]).optional(),
  scoreCounter: word.optional(),
  change: z
    .array(
      z.union([
        z.strictObject({ counter: word, by: whole(-GAME_LIMITS.count, GAME_LIMITS.count) }),
        z.strictObject({ counter: word, to: count }),
      ]),
    )
    .max(GAME_LIMITS.counters)
    .optional(),
  call: word.optional(),
  ends: flag,
});

const roll = z.strictObject({
  name: word,
  dice: amount(1, GAME_LIMITS.dice),
  reroll: z
    .strictObject({
      faces,
      to: z.enum(['add', 'replace']),
      handicap: z
        .strictObject({ ...setting, home: faces.optional(), visitor: faces.optional() })
        .optional(),
      coloured: amount(0, GAME_LIMITS.dice).optional(),
    })
    .optional(),
  keep: z
    .strictObject({ which: z.enum(['best', 'worst']), dice: amount(1, GAME_LIMITS.readDice) })
    .optional(),
  read: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('sum') }),
    z.strictObject({
      kind: z.literal('count'),
      faces: faces.min(1),
      each: amount(0, GAME_LIMITS.score).optional(),
    }),
    z.strictObject({ kind: z.literal('table'), rows: z.array(row).min(1).max(GAME_LIMITS.rows) }),
  ]),
});

const counter = z.strictObject({
  name: word,
  one: word.optional(),
  starts: amount(0, GAME_LIMITS.count).optional(),
  most: amount(1, GAME_LIMITS.count),
  ends: flag,
  worth: whole(0, GAME_LIMITS.score).optional(),
});

const times = z.union([amount(1, GAME_LIMITS.times), z.literal('until-ended')]);
const turn = z
  .array(z.strictObject({ roll: word, times: times.optional() }))
  .min(1)
  .max(GAME_LIMITS.parts);

/** The shape of a definition. Whether its rules work together is for `checkGame` to say. */
export const gameDefinitionSchema: z.ZodType<GameDefinition> = z.strictObject({
  name: text(LIMITS.nameLength),
  shortName: word.optional(),
  tagline: sentence.optional(),
  ground: z.enum(GROUNDS),
  words: z.strictObject({
    period: word,
    periods: word.optional(),
    point: word,
    points: word.optional(),
    turn: word.optional(),
    extra: word.optional(),
    numbersOn: flag,
    home: word.optional(),
    visitor: word.optional(),
  }),
  periods: whole(1, GAME_LIMITS.periods),
  starts: z.strictObject({
    first: z.enum(['home', 'visitor', 'agreed']),
    later: z.enum(['same', 'alternate', 'behind']),
    extra: sideSchema.optional(),
  }),
  wins: z.enum(['high', 'low']),
  stopsOnceWon: flag,
  level: z.enum(['draw', 'extra']),
  turn,
  extraTurn: turn.optional(),
  rolls: z.array(roll).min(1).max(GAME_LIMITS.rolls),
  counters: z.array(counter).max(GAME_LIMITS.counters).optional(),
  homeStart: whole(0, GAME_LIMITS.handicap).optional(),
  mostHeadStart: whole(GAME_LIMITS.handicap, 999).optional(),
  usesHomeAdvantage: flag,
  ratingSpread: z.number().min(0.1).max(1000).optional(),
});
