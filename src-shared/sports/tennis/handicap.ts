import type { PerSide } from '../../base/side';
import type { Handicaps } from '../core/sport';
import { favouredRolls, returnAid, STEPS_A_POINT } from './returns';

export type TennisHandicap = {
  readonly return: number;
  readonly start: number;
  /** Absent from handicaps that release 1 stored. */
  readonly returnSteps?: number;
};

export const MOST_RETURN = 3;
export const MOST_START = 2;
/** Enough to win 99 in 100 of the shortest ready-made matches. */
export const MOST_STEPS = 6 * STEPS_A_POINT;

const LEVEL: TennisHandicap = { return: 0, start: 0, returnSteps: 0 };

const STEPS: readonly PerSide<TennisHandicap>[] = Array.from(
  { length: MOST_STEPS + 1 },
  (_, returnSteps) => ({ home: { ...LEVEL, returnSteps }, visitor: LEVEL }),
);

/** "Return +1", "Return +1, or +2 on dice 11–23" */
function describeReturn(handicap: TennisHandicap): string {
  const aid = returnAid(handicap);
  if (aid.favoured === 0) return aid.always > 0 ? `Return +${aid.always}` : '';
  const favoured = `+${aid.always + 1} on dice ${favouredRolls(aid)}`;
  return aid.always > 0 ? `Return +${aid.always}, or ${favoured}` : `Return ${favoured}`;
}

export const HANDICAP: Handicaps<TennisHandicap> = {
  fields: [
    {
      key: 'return',
      label: 'Return bonus',
      hint: 'Added to every return roll. An ace stays an ace.',
      houseRule: true,
      kind: 'number',
      least: 0,
      most: MOST_RETURN,
    },
    {
      key: 'start',
      label: 'Head start',
      hint: 'Points at the start of each game, tie-breaks aside. A match without games gives them once.',
      houseRule: true,
      headStart: true,
      kind: 'number',
      least: 0,
      most: MOST_START,
    },
    {
      key: 'returnSteps',
      label: 'Return steps',
      hint: `Each adds 1 to one more of the ${STEPS_A_POINT} ways that a return can fall, so ${STEPS_A_POINT} add 1 to all.`,
      houseRule: true,
      fine: true,
      kind: 'number',
      least: 0,
      most: MOST_STEPS,
    },
  ],
  defaults: LEVEL,
  describe(handicap) {
    const start = handicap.start > 0 ? `${handicap.start}-point head start` : '';
    return [describeReturn(handicap), start].filter(Boolean).join(', ') || 'No handicap';
  },
  homeAdvantage: { home: { ...LEVEL, return: 1 }, visitor: LEVEL },
  defaultPolicy: 'even',
  stepUp: (handicap) => ({ ...handicap, return: Math.min(handicap.return + 1, MOST_RETURN) }),
  steps: () => STEPS,
  // On the points scale, a tennis rating counts games.
  ratings: { scale: 'elo', spread: 5 },
};
