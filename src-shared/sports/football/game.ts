import {
  convolve,
  FACES,
  fromPairs,
  repeated,
  shifted,
  toPairs,
  type Distribution,
} from '../../dice/distribution';
import type { Side } from '../../side';
import { counted, listed } from '../../words';
import { does } from '../periods/agreement';
import type { HeadStart, PeriodGame, Roll, Turn } from '../periods/game';

/** The numbers in which the college and pro games differ. */
export interface Code {
  readonly rollsPerQuarter: number;
  /** Who starts each quarter. */
  readonly openers: readonly Side[];
  /** The extra point is missed only when all its dice show 1. */
  readonly extraPointDice: number;
  /** The highest face on which a field goal is good. */
  readonly fieldGoalUpTo: number;
}

export type FootballHandicap = HeadStart & { readonly extraRolls: number };

export type Phase = 'scrimmage' | 'extraPoint' | 'fieldGoal';

export interface FootballTurn extends Turn {
  readonly phase: Phase;
  /** Rolls from scrimmage: kicks are not counted. */
  readonly rolls: number;
  readonly rolled: number;
  readonly touchdowns: number;
}

export const QUARTERS = 4;
export const POINTS = { touchdown: 6, extraPoint: 1, fieldGoal: 3 } as const;

/** The phase that a roll from scrimmage leads to. */
export function phaseAfter(a: number, b: number): Phase {
  if (a === b) return 'extraPoint';
  return a + b >= 10 ? 'fieldGoal' : 'scrimmage';
}

export function kickChances(code: Code): Record<'extraPoint' | 'fieldGoal', number> {
  return { extraPoint: 1 - 6 ** -code.extraPointDice, fieldGoal: code.fieldGoalUpTo / 6 };
}

const SCRIMMAGE_NOTES: Record<Phase, string> = {
  scrimmage: 'No score',
  extraPoint: 'Touchdown',
  fieldGoal: 'Field-goal try',
};

function scores({ before, after }: Roll<FootballTurn>): boolean {
  return after.points > before.points;
}

function kicks(phase: Phase, good: boolean): (roll: Roll<FootballTurn>) => number {
  return (roll) => Number(roll.before.phase === phase && scores(roll) === good);
}

export function footballGame(code: Code): PeriodGame<FootballHandicap, FootballTurn> {
  const kick = (phase: 'extraPoint' | 'fieldGoal'): Distribution => {
    const good = kickChances(code)[phase];
    return fromPairs([
      [0, 1 - good],
      [POINTS[phase], good],
    ]);
  };
  const pending: Record<Phase, Distribution> = {
    scrimmage: fromPairs([[0, 1]]),
    extraPoint: kick('extraPoint'),
    fieldGoal: kick('fieldGoal'),
  };
  const oneRoll = fromPairs(
    FACES.flatMap((a) => FACES.map((b) => phaseAfter(a, b))).flatMap((phase) =>
      toPairs(shifted(pending[phase], phase === 'extraPoint' ? POINTS.touchdown : 0)).map(
        ([points, chance]) => [points, chance / 36] as const,
      ),
    ),
  );
  const dice: Record<Phase, number> = {
    scrimmage: 2,
    extraPoint: code.extraPointDice,
    fieldGoal: 1,
  };

  function kicked(phase: Phase, faces: readonly number[]): number {
    if (phase === 'extraPoint') return faces.some((face) => face > 1) ? POINTS.extraPoint : 0;
    return faces.every((face) => face <= code.fieldGoalUpTo) ? POINTS.fieldGoal : 0;
  }

  return {
    regulation: QUARTERS,
    words: {
      period: 'quarter',
      turn: 'turn',
      unit: 'point',
      overtime: 'overtime',
      marked: 'scored or earned a kick',
    },
    opener: (period) => code.openers[period] ?? 'visitor',

    begin({ extraRolls }, period) {
      const extra = period === QUARTERS - 1 ? extraRolls : 0;
      const rolls = period < QUARTERS ? code.rollsPerQuarter + extra : 1;
      return {
        points: 0,
        wanted: dice.scrimmage,
        phase: 'scrimmage',
        rolls,
        rolled: 0,
        touchdowns: 0,
      };
    },
    roll(turn, faces) {
      let { points, rolled, touchdowns } = turn;
      let phase: Phase = 'scrimmage';
      if (turn.phase === 'scrimmage') {
        rolled++;
        phase = phaseAfter(faces[0] ?? 0, faces[1] ?? 0);
      } else {
        points += kicked(turn.phase, faces);
      }
      if (phase === 'extraPoint') {
        points += POINTS.touchdown;
        touchdowns++;
      }
      const wanted = phase === 'scrimmage' && rolled === turn.rolls ? 0 : dice[phase];
      return { points, wanted, phase, rolls: turn.rolls, rolled, touchdowns };
    },

    strength: ({ extraRolls }) => extraRolls,
    position: ({ phase, rolls, rolled }) => `${phase}${rolls - rolled}`,
    prospects: ({ phase, rolls, rolled }) =>
      convolve(pending[phase], repeated(oneRoll, rolls - rolled)),

    task({ phase, rolls, rolled }) {
      if (phase === 'fieldGoal') return `try a field goal, good on 1–${code.fieldGoalUpTo}`;
      if (phase === 'extraPoint') {
        return `kick the extra point, missed only on ${code.extraPointDice > 1 ? 'double' : 'a'} 1`;
      }
      return `have ${counted(rolls - rolled, 'roll')}${rolled > 0 ? ' left' : ''}`;
    },
    line(roll) {
      const { before, after } = roll;
      const lit = scores(roll) || after.phase !== 'scrimmage';
      const drawn = roll.dice.map((face) => ({ face, look: lit ? 'marked' : 'plain' }) as const);
      if (before.phase === 'scrimmage') {
        return { label: `Roll ${after.rolled}`, dice: drawn, note: SCRIMMAGE_NOTES[after.phase] };
      }
      const kind = before.phase === 'extraPoint' ? 'Extra point' : 'Field goal';
      return { label: 'Kick', dice: drawn, note: lit ? kind : 'Missed' };
    },
    call(roll, name) {
      const { before, dice: faces, after } = roll;
      if (before.phase !== 'scrimmage') {
        const kind = before.phase === 'extraPoint' ? 'extra point' : 'field goal';
        return scores(roll)
          ? `The ${kind} is good for ${name}.`
          : `${does(name, 'miss')} the ${kind}!`;
      }
      if (after.phase === 'extraPoint') return `Double ${faces[0]}: touchdown, ${name}!`;
      const outcome = after.phase === 'fieldGoal' ? 'in range for a field goal' : 'no score';
      return `${does(name, 'roll')} ${listed(faces)}: ${outcome}.`;
    },
    counts: [
      { label: 'Touchdowns', count: ({ before, after }) => after.touchdowns - before.touchdowns },
      { label: 'Extra points', count: kicks('extraPoint', true) },
      { label: 'Extra points missed', count: kicks('extraPoint', false) },
      { label: 'Field goals', count: kicks('fieldGoal', true) },
      { label: 'Field goals missed', count: kicks('fieldGoal', false) },
    ],
  };
}
