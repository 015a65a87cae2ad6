import { DIE, FACES, fromPairs, repeated, sum, type Distribution } from '../../dice/distribution';
import { memo } from '../../memo';
import { leader, other } from '../../side';
import { counted } from '../../words';
import { does } from '../periods/agreement';
import type { HeadStart, PeriodGame, Turn } from '../periods/game';

export type CollegeHandicap = HeadStart & { readonly rerolls: string };

export interface CollegeTurn extends Turn {
  /** The faces that earn a re-roll, as ascending digits. */
  readonly faces: string;
  readonly rerolling: boolean;
}

export const HALVES = 2;
export const HALF_DICE = 8;
export const OVERTIME_DICE = 4;

const CODE_OF_ZERO = 48;

function earnsReroll(faces: string, face: number): boolean {
  for (let index = 0; index < faces.length; index++) {
    if (faces.charCodeAt(index) === CODE_OF_ZERO + face) return true;
  }
  return false;
}

/** What some dice score, their re-rolls included. */
export const diceScore = memo(
  (faces: string, count: number) => `${faces} ${count}`,
  (faces, count): Distribution => {
    const outcomes = FACES.flatMap((face) =>
      FACES.map((again) => [face + (earnsReroll(faces, face) ? again : 0), 1 / 36] as const),
    );
    return repeated(fromPairs(outcomes), count);
  },
);

export const COLLEGE_GAME: PeriodGame<CollegeHandicap, CollegeTurn> = {
  regulation: HALVES,
  words: {
    period: 'half',
    turn: 'turn',
    unit: 'point',
    overtime: 'overtime',
    marked: 'earned a re-roll',
  },

  opener(period, totals, agreed) {
    // Overtime always starts level, so it too falls to the Visitors.
    return period === 0 ? agreed : other(leader(totals) ?? 'home');
  },
  openerReason(period, totals, opener) {
    if (period === 0) return null;
    if (leader(totals)) return `${does(opener, 'trail')}, so they roll first.`;
    return `The scores are level, so the visiting side, ${opener}, roll first.`;
  },

  begin: ({ rerolls }, period) => ({
    points: 0,
    wanted: period < HALVES ? HALF_DICE : OVERTIME_DICE,
    faces: rerolls,
    rerolling: false,
  }),
  roll({ points, faces, rerolling }, dice) {
    let wanted = 0;
    if (!rerolling) for (const face of dice) if (earnsReroll(faces, face)) wanted++;
    return { points: points + sum(dice), wanted, faces, rerolling: true };
  },

  strength: ({ rerolls }) => rerolls,
  position: ({ wanted, rerolling }) => (rerolling ? -wanted : wanted),
  prospects: ({ faces, wanted, rerolling }) =>
    rerolling ? repeated(DIE, wanted) : diceScore(faces, wanted),

  task: ({ wanted, rerolling }) =>
    `${rerolling ? 're-roll' : 'roll'} ${counted(wanted, 'die', 'dice')}`,
  line: ({ before: { faces, rerolling }, dice }) => ({
    label: rerolling ? 'Re-rolls' : 'Roll',
    dice: dice.map((face) => ({
      face,
      look: !rerolling && earnsReroll(faces, face) ? 'marked' : 'plain',
    })),
    note: String(sum(dice)),
  }),
  call({ before, dice, after }, name) {
    const pips = sum(dice);
    if (before.rerolling)
      return `${does(name, 'add')} ${pips}: ${before.points} + ${pips} = ${after.points}.`;
    if (after.wanted === 0)
      return `${does(name, 'roll')} ${pips}${before.faces ? ', with no re-rolls' : ''}.`;
    return `${does(name, 'roll')} ${pips}, with ${counted(after.wanted, 'die', 'dice')} to re-roll.`;
  },
  counts: [
    {
      label: 'Points from first rolls',
      count: ({ before, dice }) => (before.rerolling ? 0 : sum(dice)),
    },
    { label: 'Dice re-rolled', count: ({ before, dice }) => (before.rerolling ? dice.length : 0) },
    {
      label: 'Points from re-rolls',
      count: ({ before, dice }) => (before.rerolling ? sum(dice) : 0),
    },
  ],
};
