import { counted, listed } from '../../base/words';
import { GOLF } from '../games/golf';
import type { GameHandicap } from '../periods/game';
import { sideFeat } from '../periods/sport';
import type { GameTurn } from '../turn/turn';
import { turnWordsOf } from '../wording/turn-words';
import { countOf, type OwnWords } from './own-words';
import { strengthSteps } from './steps';

/** Gimmes, and then easy holes. A bunker is so big a step that only a near-certain loser gets any. */
function handicapAt(strength: number): GameHandicap {
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  return {
    easyHoles: within(strength - 9, 18),
    bunkers: within(-strength, 9),
    gimmes: within(strength, 9),
    start: 0,
  };
}

const STEPS = strengthSteps(handicapAt, 0, [
  [27, 0],
  [27, -4],
]);

const general = turnWordsOf(GOLF);
const isAce = ({ points, wanted }: GameTurn): boolean => wanted === 0 && points === 1;

export const GOLF_WORDS: OwnWords = {
  example: '18-21',
  handicap: { steps: () => STEPS },
  marked: 'holed the ball',
  task: ({ points, wanted }) =>
    `${points === 0 ? 'tee off' : `play stroke ${points + 1}`} with ${counted(wanted, 'die', 'dice')}`,
  aim: (turn) =>
    `Any two alike hole the ball${countOf(turn, 'gimmes') > 0 ? ', and so does a 1 with a 6' : ''}.`,
  line(roll) {
    const { row } = roll.after;
    return { ...general.line(roll), note: row?.ends ? row.name : '' };
  },
  call({ dice, after }, name) {
    const rolled = `${name} rolled ${listed(dice)}`;
    if (after.wanted > 0)
      return `${rolled}: no match, and ${counted(after.points, 'stroke')} played.`;
    if (isAce(after)) return `${rolled}: a hole in one!`;
    return `${rolled}: ${after.row?.name === 'Gimme' ? 'a gimme, and ' : ''}down in ${after.points}.`;
  },
  counts: [
    { label: 'Holes in one', count: ({ after }) => Number(isAce(after)) },
    {
      label: 'Down in two',
      count: ({ after }) => Number(after.wanted === 0 && after.points === 2),
    },
    {
      label: 'Three or more',
      count: ({ after }) => Number(after.wanted === 0 && after.points > 2),
    },
  ],
  feats: [
    sideFeat({ key: 'holesInOne', label: 'Most holes in one', unit: 'hole' }, (turn: GameTurn) =>
      Number(isAce(turn)),
    ),
  ],
};
