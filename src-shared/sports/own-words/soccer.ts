import { counted } from '../../base/words';
import { at } from '../../base/arrays';
import type { GameHandicap } from '../periods/game';
import type { OwnWords } from './own-words';
import { strengthSteps } from './steps';

/** Each point of strength is one shot in a match. Once the corners run out, extra dice take over. */
function handicapAt(strength: number): GameHandicap {
  const extraDice = Math.ceil(Math.max(strength - 20, 0) / 2);
  return {
    extraDice,
    corners: Math.max(strength - 2 * extraDice, 0),
    offsides: Math.max(-strength, 0),
    start: 0,
  };
}

/** The favourite gains the first shots, since the loss of one is the bigger step. */
const STEPS = strengthSteps(handicapAt, 0, [
  [4, 0],
  [12, -8],
  [30, -8],
]);

const GOALS = ['', 'Goal', 'Two goals', 'A hat-trick', 'Four goals', 'Five goals'];

export const SOCCER_WORDS: OwnWords = {
  example: '2-1',
  handicap: { steps: () => STEPS },
  marked: 'scored a goal',
  task: ({ wanted }) => `take ${counted(wanted, 'shot')}`,
  aim: () => 'Every 6 is a goal.',
  call({ dice, after: { points } }, name) {
    const shots = counted(dice.length, 'shot');
    if (points > 0) {
      const goals = GOALS[points] ?? counted(points, 'goal');
      return `${goals} for ${name}${dice.length > 1 ? `, from ${shots}` : ''}!`;
    }
    if (dice.length === 1)
      return `${name} rolled ${at(dice, 0)}: ${dice[0] === 5 ? 'off the post' : 'no goal'}.`;
    return `${name} ${dice.includes(5) ? 'hit the post, but ' : ''}did not score from ${shots}.`;
  },
  counts: [
    { label: 'Shots', count: ({ dice }) => dice.length },
    { label: 'Hit the post (a 5)', count: ({ dice }) => dice.filter((face) => face === 5).length },
  ],
};
