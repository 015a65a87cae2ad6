import { at, sum } from '../../base/arrays';
import { other, perSide, type Side } from '../../base/side';
import type { Entry } from '../core/log';
import type { Prompt } from '../core/sport';
import { MOST_RETURN, MOST_STEPS } from './handicap';
import { addedTo, highestReturn, returnAid, type ReturnAid } from './returns';
import { afterPoint, openingScore, serverOf, type TennisScore } from './scoreboard';
import {
  landingOf,
  POWERS,
  RETURN_DICE,
  STROKE_DICE,
  type Power,
  type Stroke,
  type TennisTables,
} from './tables';
import type { TennisTerms } from './terms';
import { MOST_PLUS, tablesOf } from './variants';

/** A stroke is chosen, rolled and, if a bonus is held, added to; then the other side returns. */
export type RallyPhase = 'choose' | 'roll' | 'spend' | 'return';

export interface TennisState {
  readonly terms: TennisTerms;
  /** The tables that the terms' rules name. */
  readonly tables: TennisTables;
  readonly score: TennisScore;
  readonly phase: RallyPhase;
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

const MOST_AID = returnAid({ return: MOST_RETURN, returnSteps: MOST_STEPS }, MOST_PLUS);
const MOST_BONUS = highestReturn(MOST_AID) - STROKE_DICE.soft;
export const SPENDS = Array.from({ length: MOST_BONUS + 1 }, (_, spent) => `+${spent}`);

export function start(terms: TennisTerms): TennisState {
  return newPoint({ terms, tables: tablesOf(terms.rules) }, openingScore(terms), 0);
}

function newPoint(
  { terms, tables }: Pick<TennisState, 'terms' | 'tables'>,
  score: TennisScore,
  longestRally: number,
): TennisState {
  return {
    terms,
    tables,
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
  hard: { kind: 'dice', side, count: STROKE_DICE.hard } satisfies Prompt,
  soft: { kind: 'dice', side, count: STROKE_DICE.soft } satisfies Prompt,
  return: { kind: 'dice', side, count: RETURN_DICE } satisfies Prompt,
  coloured: { kind: 'dice', side, count: RETURN_DICE, coloured: 1 } satisfies Prompt,
  hopeless: { kind: 'dice', side, count: RETURN_DICE, foregone: true } satisfies Prompt,
  spend: SPENDS.map((_, bonus): Prompt => {
    return { kind: 'choice', side, options: SPENDS.slice(0, bonus + 1), assumed: '+0' };
  }),
}));

export function prompt(state: TennisState): Prompt | null {
  if (state.score.winner) return null;
  const prompts = PROMPTS[state.side];
  switch (state.phase) {
    case 'choose':
      return prompts.choose;
    case 'roll':
      return prompts[state.power];
    case 'spend':
      return at(prompts.spend, state.bonus);
    case 'return': {
      const aid = aidOf(state);
      if (state.ball > highestReturn(aid)) return prompts.hopeless;
      return aid.favoured > 0 ? prompts.coloured : prompts.return;
    }
  }
}

/** Whether the next roll is a return whose first die must be told from its second. */
export function hasColouredDie(state: TennisState): boolean {
  return prompt(state) === PROMPTS[state.side].coloured;
}

/** What is added to the returns of the side to act. */
export function aidOf({ terms, tables, side }: TennisState): ReturnAid {
  return returnAid(terms.handicaps[side], tables.plus);
}

/** A copy in another phase. It is written out because a spread is several times slower here. */
function inPhase(state: TennisState, phase: RallyPhase): Mutable<TennisState> {
  const { terms, tables, score, side, stroke, power, ball, bonus, rally, longestRally } = state;
  return { terms, tables, score, phase, side, stroke, power, ball, bonus, rally, longestRally };
}

export function apply(state: TennisState, entry: Entry): TennisState {
  switch (entry.kind) {
    case 'choice':
      if (state.phase === 'spend') return struck(state, state.ball + SPENDS.indexOf(entry.option));
      return called(state, entry.option === 'hard' ? 'hard' : 'soft');
    case 'dice':
      if (state.phase === 'return') return returned(state, entry.dice);
      return rolled(state, sum(entry.dice));
    case 'point':
      // The length of a rally whose winner was typed in is unknown, so it counts as 0.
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
  const landing = landingOf(state.tables[state.power], stroke, ball);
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

function returned(state: TennisState, dice: readonly number[]): TennisState {
  const bonus = sum(dice) + addedTo(aidOf(state), dice) - state.ball;
  if (bonus < 0) return pointTo(state, other(state.side), state.rally);
  const next = inPhase(state, 'choose');
  next.stroke = 'shot';
  next.bonus = bonus;
  return next;
}

function pointTo(state: TennisState, winner: Side, rally: number): TennisState {
  const { terms, score, longestRally } = state;
  return newPoint(state, afterPoint(terms, score, winner), Math.max(longestRally, rally));
}
