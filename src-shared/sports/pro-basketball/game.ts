import { FACES, fromPairs, sum, type Distribution } from '../../dice/distribution';
import { memo } from '../../memo';
import { counted, listed } from '../../words';
import type { DrawnDie } from '../paper';
import { does } from '../periods/agreement';
import type { HeadStart, PeriodGame, Roll, Turn } from '../periods/game';

export type ProHandicap = HeadStart & { readonly extraDice: number };

export interface ProTurn extends Turn {
  /** How many of the dice count. */
  readonly kept: number;
}

export const QUARTERS = 4;
export const QUARTER_DICE = 8;
export const KEPT_DICE = 6;
export const OVERTIME_DICE = 4;

function bestSum(dice: readonly number[], kept: number): number {
  let total = 0;
  let room = kept;
  for (let face = 6; room > 0 && face > 0; face--) {
    for (const die of dice) if (die === face && room-- > 0) total += face;
  }
  return total;
}

/** The sum of the best `kept` of `count` dice. */
export const bestOf = memo(
  (kept: number, count: number) => `${kept} ${count}`,
  (kept, count): Distribution => {
    // From the sixes down, each die not yet placed shows the face in hand one time in `face`.
    function* deal(face: number, left: number, total: number, chance: number): Outcomes {
      const room = kept - (count - left);
      if (room <= 0 || face === 1) return yield [total + Math.max(room, 0), chance];
      for (let showing = 0, ways = 1; showing <= left; ways *= (left - showing) / ++showing) {
        const share = (ways * (face - 1) ** (left - showing)) / face ** left;
        yield* deal(
          face - 1,
          left - showing,
          total + face * Math.min(showing, room),
          chance * share,
        );
      }
    }
    return fromPairs(deal(FACES.length, count, 0, 1));
  },
);

type Outcomes = Generator<readonly [number, number], void>;

/** Of equal dice, the later is dropped. */
function drawn({ before, dice }: Roll<ProTurn>): DrawnDie[] {
  return dice.map((face, place) => {
    const better = dice.filter((rival, index) => rival > face || (rival === face && index < place));
    return { face, look: better.length < before.kept ? 'plain' : 'dropped' };
  });
}

export const PRO_GAME: PeriodGame<ProHandicap, ProTurn> = {
  regulation: QUARTERS,
  words: { period: 'quarter', turn: 'turn', unit: 'point', overtime: 'overtime' },
  opener: () => 'visitor',

  begin: ({ extraDice }, period) =>
    period < QUARTERS
      ? { points: 0, wanted: QUARTER_DICE + extraDice, kept: KEPT_DICE }
      : { points: 0, wanted: OVERTIME_DICE, kept: OVERTIME_DICE },
  roll: ({ kept }, dice) => ({ points: bestSum(dice, kept), wanted: 0, kept }),

  strength: ({ extraDice }) => extraDice,
  position: ({ wanted }) => wanted,
  prospects: ({ kept, wanted }) => bestOf(kept, wanted),

  task: ({ wanted, kept }) =>
    `roll ${counted(wanted, 'die', 'dice')}${kept < wanted ? ` and keep the best ${kept}` : ''}`,
  line: (roll) => ({ label: 'Roll', dice: drawn(roll), note: String(roll.after.points) }),
  call(roll, name) {
    const dropped = drawn(roll).flatMap(({ face, look }) => (look === 'dropped' ? [face] : []));
    const dropping = dropped.length > 0 ? `, dropping ${listed(dropped.sort())}` : '';
    return `${does(name, 'score')} ${roll.after.points}${dropping}.`;
  },
  counts: [
    { label: 'Sixes rolled', count: ({ dice }) => dice.filter((face) => face === 6).length },
    { label: 'Pips dropped', count: ({ dice, after }) => sum(dice) - after.points },
  ],
};
