import type { RollRule } from './game-definition';

/** The most that a game may have of each thing. Within these, its odds are exact and quick. */
export const GAME_LIMITS = {
  periods: 30,
  /** In one roll. */
  dice: 30,
  /** Dice that are kept, or that a table reads. */
  readDice: 12,
  /** In a roll that is re-rolled before some are kept or a table reads them. */
  heldDice: 5,
  rolls: 12,
  /** In one table. */
  rows: 24,
  /** In one turn. */
  parts: 12,
  times: 120,
  counters: 4,
  /** What a counter can reach. */
  count: 50,
  /** For one row, one die or one of a counter. */
  score: 100,
  handicaps: 6,
  /** What one handicap can be set to. */
  handicap: 99,
  lengths: 6,
  /** The different positions that one turn can be in. */
  states: 3000,
  /** One side's score, leaving out extra periods and chances below 1 in 10^15. */
  matchScore: 9000,
  /** In a match of average length. */
  matchRolls: 2000,
  /** An extra period may bring the same score this often, and no more. */
  sameExtraScore: 0.99,
  /** Characters in a game's word, or the name of one of its rules. */
  word: 32,
  /** Characters in a tagline or a hint. */
  sentence: 160,
} as const;

/** The most dice that a roll of this kind can have. */
export function mostDice({
  reroll,
  keep,
  read,
}: Pick<RollRule, 'reroll' | 'keep' | 'read'>): number {
  const table = read.kind === 'table';
  if (reroll && (keep || table)) return GAME_LIMITS.heldDice;
  return table && !keep ? GAME_LIMITS.readDice : GAME_LIMITS.dice;
}
