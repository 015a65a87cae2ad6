import { memo } from '../../memo';
import { at } from '../../result';
import { other, perSide, SIDES, type PerSide, type Side } from '../../side';
import type { Named } from '../sport';
import { MOST_BONUS, SPENDS, type TennisState } from './rally';
import {
  bestSpend,
  landingOf,
  RETURN_ROLLS,
  ROLLS,
  TABLE,
  type Power,
  type Stroke,
} from './tables';
import { MOST_RETURN, type TennisTerms } from './terms';

interface Style extends Named {
  /** How often it hits each stroke hard; null takes whichever wins more points. */
  readonly habit: Readonly<Record<Stroke, number>> | null;
}

export const STYLES: readonly Style[] = [
  {
    id: 'best',
    label: 'Best',
    hint: 'Always makes the choice that wins the most points.',
    habit: null,
  },
  {
    id: 'club',
    label: 'Club',
    hint: 'Hard first serve, soft second, and half its shots hard.',
    habit: { 'first-serve': 1, 'second-serve': 0, shot: 0.5 },
  },
  {
    id: 'steady',
    label: 'Steady',
    hint: 'Always soft.',
    habit: { 'first-serve': 0, 'second-serve': 0, shot: 0 },
  },
];

/** One decision between hard and soft. Chances are the chooser's, of winning the point. */
export interface Decision extends Readonly<Record<Power, number>> {
  /** How often the style picks hard. */
  readonly hardShare: number;
  readonly chance: number;
}

interface Tactics {
  readonly 'first-serve': Decision;
  readonly 'second-serve': Decision;
  /** By the bonus held. */
  readonly shots: readonly Decision[];
  /** The chance of the point when facing a ball, by its number. */
  readonly facing: readonly number[];
}

const SETTLED = 1e-15;

function styleIndex(terms: TennisTerms, side: Side): number {
  return STYLES.findIndex(({ id }) => id === terms.styles[side]);
}

function playerKey(terms: TennisTerms, side: Side): number {
  return styleIndex(terms, side) * (MOST_RETURN + 1) + terms.handicaps[side].return;
}

const PLAYERS = STYLES.length * (MOST_RETURN + 1);

/** Solves a point for both sides. Only the styles and the return bonuses bear on it. */
export const tacticsOf: (terms: TennisTerms) => PerSide<Tactics> = memo(
  (terms) => playerKey(terms, 'home') * PLAYERS + playerKey(terms, 'visitor'),
  solve,
  PLAYERS * PLAYERS,
);

/** Each pass looks one shot further ahead. Every shot may end the rally, so the passes settle. */
function solve(terms: TennisTerms): PerSide<Tactics> {
  const missed = new Array<number>(TABLE.hard.high + 1).fill(0);
  let tactics = perSide((side) => replyTo(terms, side, missed));
  for (;;) {
    const last = tactics;
    const next = perSide((side) => replyTo(terms, side, last[other(side)].facing));
    const moved = SIDES.some((side) =>
      next[side].facing.some((chance, ball) => {
        return Math.abs(chance - at(last[side].facing, ball)) > SETTLED;
      }),
    );
    if (!moved) return next;
    tactics = next;
  }
}

function replyTo(terms: TennisTerms, side: Side, opponent: readonly number[]): Tactics {
  const { habit } = at(STYLES, styleIndex(terms, side));
  const decide = (stroke: Stroke, bonus: number, afterMiss: number): Decision => {
    const chanceWith = (power: Power): number => {
      let total = 0;
      for (const [roll, chance] of ROLLS[power]) {
        const ball = roll + bestSpend(power, roll, bonus);
        total += chance * ballChance(opponent, stroke, power, ball, afterMiss);
      }
      return total;
    };
    const hard = chanceWith('hard');
    const soft = chanceWith('soft');
    const hardShare = habit?.[stroke] ?? Number(hard >= soft);
    return { hard, soft, hardShare, chance: hardShare * hard + (1 - hardShare) * soft };
  };
  const shots = Array.from({ length: MOST_BONUS + 1 }, (_, bonus) => decide('shot', bonus, 0));
  const facing = opponent.map((_, ball) => {
    let total = 0;
    if (ball < TABLE.soft.low) return total;
    for (const [roll, chance] of RETURN_ROLLS) {
      const bonus = roll + terms.handicaps[side].return - ball;
      if (bonus >= 0) total += chance * at(shots, bonus).chance;
    }
    return total;
  });
  const second = decide('second-serve', 0, 0);
  const first = decide('first-serve', 0, second.chance);
  return { 'first-serve': first, 'second-serve': second, shots, facing };
}

function ballChance(
  opponent: readonly number[],
  stroke: Stroke,
  power: Power,
  ball: number,
  afterMiss: number,
): number {
  const landing = landingOf(stroke, power, ball);
  if (landing === 'in') return 1 - at(opponent, ball);
  return landing === 'ace' ? 1 : afterMiss;
}

export function decisionAt({ terms, side, stroke, bonus }: TennisState): Decision {
  const tactics = tacticsOf(terms)[side];
  return stroke === 'shot' ? at(tactics.shots, bonus) : tactics[stroke];
}

/** The chance of the point for a side that has seen its roll and adds `spent` to it. */
export function spendChance({ terms, side, power, ball }: TennisState, spent: number): number {
  return ballChance(tacticsOf(terms)[other(side)].facing, 'shot', power, ball + spent, 0);
}

/** The chance that the side to act wins this point. */
export function pointChance(state: TennisState): number {
  switch (state.phase) {
    case 'choose':
      return decisionAt(state).chance;
    case 'roll':
      return decisionAt(state)[state.power];
    case 'spend':
      return spendChance(state, bestSpend(state.power, state.ball, state.bonus));
    case 'return':
      return at(tacticsOf(state.terms)[state.side].facing, state.ball);
  }
}

export function pointOnServe(terms: TennisTerms): PerSide<number> {
  const tactics = tacticsOf(terms);
  return perSide((side) => tactics[side]['first-serve'].chance);
}

export function choose(state: TennisState, luck: number): string {
  if (state.phase === 'spend') return at(SPENDS, bestSpend(state.power, state.ball, state.bonus));
  return luck < decisionAt(state).hardShare ? 'hard' : 'soft';
}
