import { sum } from '../../dice/distribution';
import type { Entry } from '../../match/log';
import { at } from '../../result';
import { other, perSide, type Side } from '../../side';
import type { Prompt } from '../sport';
import { afterPoint, openingScore, serverOf, type Scoreboard } from './scoreboard';
import { landingOf, POWERS, RETURN_DICE, TABLE, type Power, type Stroke } from './tables';
import { MOST_RETURN, type TennisTerms } from './terms';

/** A stroke is chosen, rolled and, if a bonus is held, added to; then the other side returns. */
export type Phase = 'choose' | 'roll' | 'spend' | 'return';

export interface TennisState {
  readonly terms: TennisTerms;
  readonly score: Scoreboard;
  readonly phase: Phase;
  /** The side to act. */
  readonly side: Side;
  /** The stroke being played, or being returned. */
  readonly stroke: Stroke;
  readonly power: Power;
  /** The roll to add to, or the number to reach. */
  readonly ball: number;
  readonly bonus: number;
  /** Balls that have landed in during this point, the serve included. */
  readonly rally: number;
  readonly longestRally: number;
}

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

export const MOST_BONUS = 6 * RETURN_DICE + MOST_RETURN - TABLE.soft.low;
export const SPENDS = Array.from({ length: MOST_BONUS + 1 }, (_, spent) => `+${spent}`);

export function start(terms: TennisTerms): TennisState {
  return newPoint(terms, openingScore(terms), 0);
}

function newPoint(terms: TennisTerms, score: Scoreboard, longestRally: number): TennisState {
  return {
    terms,
    score,
    phase: 'choose',
    side: serverOf(score),
    stroke: 'first-serve',
    power: 'hard',
    ball: 0,
    bonus: 0,
    rally: 0,
    longestRally,
  };
}

// There are few prompts and a simulation asks for millions, so each is made once.
const PROMPTS = perSide((side) => ({
  choose: { kind: 'choice', side, options: POWERS } satisfies Prompt,
  hard: { kind: 'dice', side, count: TABLE.hard.dice } satisfies Prompt,
  soft: { kind: 'dice', side, count: TABLE.soft.dice } satisfies Prompt,
  return: { kind: 'dice', side, count: RETURN_DICE } satisfies Prompt,
  spend: SPENDS.map((_, bonus): Prompt => {
    return { kind: 'choice', side, options: SPENDS.slice(0, bonus + 1), assumed: '+0' };
  }),
}));

export function prompt({ score, phase, side, power, bonus }: TennisState): Prompt | null {
  if (score.winner) return null;
  const prompts = PROMPTS[side];
  if (phase === 'spend') return at(prompts.spend, bonus);
  return phase === 'roll' ? prompts[power] : prompts[phase];
}

/** A copy in another phase. It is written out because a spread is several times slower here. */
function inPhase(state: TennisState, phase: Phase): Mutable<TennisState> {
  const { terms, score, side, stroke, power, ball, bonus, rally, longestRally } = state;
  return { terms, score, phase, side, stroke, power, ball, bonus, rally, longestRally };
}

export function apply(state: TennisState, entry: Entry): TennisState {
  switch (entry.kind) {
    case 'choice':
      if (state.phase === 'spend') return struck(state, state.ball + SPENDS.indexOf(entry.option));
      return called(state, entry.option === 'hard' ? 'hard' : 'soft');
    case 'dice':
      return (state.phase === 'return' ? returned : rolled)(state, sum(entry.dice));
    case 'point':
      // The rest of the rally is unknown, so it cannot count as the longest.
      return pointTo(state, entry.winner, 0);
    case 'total':
      throw new Error('Tennis takes no totals.');
  }
}

function called(state: TennisState, power: Power): TennisState {
  const next = inPhase(state, 'roll');
  next.power = power;
  return next;
}

function rolled(state: TennisState, roll: number): TennisState {
  if (state.bonus === 0) return struck(state, roll);
  const next = inPhase(state, 'spend');
  next.ball = roll;
  return next;
}

function struck(state: TennisState, ball: number): TennisState {
  const { side, stroke, rally } = state;
  const landing = landingOf(stroke, state.power, ball);
  if (landing === 'ace') return pointTo(state, side, 1);
  if (landing === 'in') {
    const next = inPhase(state, 'return');
    next.side = other(side);
    next.ball = ball;
    next.bonus = 0;
    next.rally = rally + 1;
    return next;
  }
  if (stroke !== 'first-serve') return pointTo(state, other(side), rally);
  const next = inPhase(state, 'choose');
  next.stroke = 'second-serve';
  return next;
}

/** The bonus that a return roll earns; below 0, the ball is missed. */
export function returnMargin({ terms, side, ball }: TennisState, roll: number): number {
  return roll + terms.handicaps[side].return - ball;
}

function returned(state: TennisState, roll: number): TennisState {
  const bonus = returnMargin(state, roll);
  if (bonus < 0) return pointTo(state, other(state.side), state.rally);
  const next = inPhase(state, 'choose');
  next.stroke = 'shot';
  next.bonus = bonus;
  return next;
}

function pointTo(state: TennisState, winner: Side, rally: number): TennisState {
  const { terms, score, longestRally } = state;
  return newPoint(terms, afterPoint(terms, score, winner), Math.max(longestRally, rally));
}
