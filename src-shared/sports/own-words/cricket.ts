import { at } from '../../base/arrays';
import { SIDES, type PerSide } from '../../base/side';
import { counted } from '../../base/words';
import type { Settings } from '../core/settings';
import { CRICKET as GAME } from '../games/cricket';
import type { GameHandicap } from '../periods/game';
import { sideFeat } from '../periods/sport';
import type { GameTurn } from '../turn/turn';
import { blankSheetOf } from '../wording/blank-sheet';
import { timesMet } from '../wording/counts';
import { turnWordsOf } from '../wording/turn-words';
import { countOf, type OwnWords } from './own-words';
import { strengthSteps } from './steps';

/** A wicket is worth about five free hits. Below 0, absent batters, with free hits to make up. */
function handicapAt(strength: number): GameHandicap {
  const wickets = Math.floor(strength / 4);
  return {
    extraWickets: Math.max(wickets, 0),
    absentBatters: Math.max(-wickets, 0),
    freeHits: strength - 4 * wickets,
    start: 0,
  };
}

/** The weaker side always keeps a wicket. */
function steps({ wickets = 10 }: Settings): PerSide<GameHandicap>[] {
  const weakest = (absent: number): number => -4 * Math.min(absent, Number(wickets) - 1);
  return strengthSteps(handicapAt, 0, [
    [24, 0],
    [24, weakest(4)],
    [40, weakest(6)],
  ]);
}

const general = turnWordsOf(GAME);

const wicketsLeft = (turn: GameTurn): number =>
  at(turn.plan.counters, 0).most - countOf(turn, 'wickets');
const standing = (turn: GameTurn): string => `${turn.points} for ${countOf(turn, 'wickets')}`;
const rowCount = (label: string, row: string): NonNullable<OwnWords['counts']>[number] => ({
  label,
  count: ({ after }) => Number(after.row?.name === row),
});

export const CRICKET_WORDS: OwnWords = {
  example: '208-231',
  handicap: { steps },
  marked: 'reached the boundary',
  task: (turn) =>
    turn.called ? 'face the appeal' : `bat, with ${counted(wicketsLeft(turn), 'wicket')} in hand`,
  aim(turn) {
    if (turn.called) return 'A 1 or 2 is not out, and scores 1. Anything else is a wicket.';
    const free = countOf(turn, 'free hits') > 0 ? ' A 1 is a free hit, for six.' : '';
    return `A 5 is an appeal, and any other face scores that many.${free}`;
  },
  // Most balls need no note, since the die shows the runs.
  line(roll) {
    const runs = roll.after.points - roll.before.points;
    const { note } = general.line(roll);
    const told = roll.before.called || note === 'Free hit';
    const look = runs >= 4 ? 'marked' : 'plain';
    return { label: '', dice: roll.dice.map((face) => ({ face, look })), note: told ? note : '' };
  },
  call({ before, after }, name) {
    const runs = after.points - before.points;
    if (after.called) return `Howzat! An appeal against ${name}.`;
    if (before.called && runs === 0) {
      return `Out! ${name} ${after.wanted > 0 ? standing(after) : `all out for ${after.points}`}.`;
    }
    const shot = before.called
      ? 'Not out, and a single.'
      : after.row?.name === 'Free hit'
        ? 'A free hit, and it goes for six!'
        : runs >= 4
          ? `${after.row?.name}!`
          : `${runs === 1 ? 'A single' : `${after.row?.name} runs`}.`;
    const fifties = Math.floor(after.points / 50);
    const landmark =
      fifties > Math.floor(before.points / 50) ? ` That brings up the ${50 * fifties}.` : '';
    return `${shot} ${name} ${standing(after)}.${landmark}`;
  },
  blankSheet(rules, handicaps) {
    const { wickets = 10 } = rules;
    const used = (key: string): boolean => SIDES.some((side) => handicaps[side][key]);
    const reminder = [
      'The lower row bats first. Roll a die: 1, 2, 3, 4 and 6 score that many. On a 5, roll again: 1 or 2 scores 1, and anything else is a wicket.',
      `Write the runs of each ball in a box, or W for a wicket. An innings has ${counted(Number(wickets), 'wicket')}, and the upper row stops once it leads.`,
      'A tie stands. In a knockout, play innings of one wicket until one side leads.',
      used('absentBatters') && 'Each absent batter is one wicket fewer.',
      used('freeHits') && 'Each free hit turns the side’s next 1 into a six.',
    ].filter((line) => line !== false);
    return { ...blankSheetOf(GAME, rules, handicaps, true), reminder };
  },
  wonEarly: (turn) => (turn ? `with ${counted(wicketsLeft(turn), 'wicket')} in hand` : null),
  counts: [
    { label: 'Balls', count: ({ before }) => Number(!before.called) },
    rowCount('Fours', 'Four'),
    rowCount('Sixes', 'Six'),
    { ...rowCount('Free hits', 'Free hit'), rare: true },
    rowCount('Appeals survived', 'Not out'),
    rowCount('Wickets lost', 'Wicket'),
  ],
  feats: [
    sideFeat({ key: 'sixes', label: 'Most sixes', unit: 'ball' }, (turn: GameTurn) =>
      timesMet(turn, 'Six'),
    ),
  ],
};
