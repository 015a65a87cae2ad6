import { SIDES, type PerSide } from '../../base/side';
import type { Settings } from '../core/settings';
import { handicapsIn } from '../definition/amounts';
import type { GameDefinition, RollRule, TurnPart } from '../definition/game-definition';
import { sentences } from '../periods/narration';
import type { Telling } from './amount-words';
import { colouredRule, handicapRule, levelRule, orderRule, stoppingRule } from './match-rules';
import { closed, pointNoun } from './phrases';
import {
  counterRules,
  needsHandicap,
  partRules,
  repeatRule,
  resultText,
  rollRules,
  rollsReached,
  whenText,
} from './roll-rules';

/** On a sheet, the sides are known by their rows, which holds on neutral ground too. */
const ROWS = { home: 'the upper row', visitor: 'the lower row' };

/** A turn that takes more than this to tell would crowd out the boxes. */
const MOST_LETTERS = 1000;

/** The rules in brief for the top of a score sheet, with those of any handicap in use. */
export function reminderOf(
  game: GameDefinition,
  rules: Settings,
  handicaps: PerSide<Settings>,
  readyMade: boolean,
): string[] {
  const telling = { game, rules, sides: ROWS, readyMade };
  const used = handicapsIn(game).filter(
    ({ kind, key }) => kind === 'number' && SIDES.some((side) => handicaps[side][key]),
  );
  const extra = game.extraTurn && turnInBrief({ ...telling, extra: true }, game.extraTurn);
  return [
    ...turnInBrief(telling, game.turn),
    ...counterRules(telling),
    orderRule(telling),
    stoppingRule(telling),
    game.wins === 'low' ? `The side with fewer ${pointNoun(game).many} wins.` : null,
    levelRule(telling, `In those turns: ${extra?.join(' ')}`),
    ...used.map((handicap) => handicapRule(telling, handicap)),
    used.some(({ path }) => path.includes('coloured')) ? colouredRule(telling) : null,
  ].filter((line) => line !== null);
}

function turnInBrief(telling: Telling, parts: readonly TurnPart[]): string[] {
  const lines = turnInFull(telling, parts);
  return lines.join().length <= MOST_LETTERS ? lines : ['Roll as the rules card says.'];
}

function turnInFull(telling: Telling, parts: readonly TurnPart[]): string[] {
  const named = (roll: RollRule): string => `“${roll.name}”: ${rollInBrief(telling, roll)}`;
  const [part] = parts;
  const [own, ...others] = rollsReached(telling.game, parts);
  if (parts.length === 1 && part && own) {
    return [sentences(rollInBrief(telling, own), repeatRule(telling, part)), ...others.map(named)];
  }
  const { rules, told } = partRules(telling, parts);
  return [rules.join(' '), ...told.map(named)];
}

function rollInBrief(telling: Telling, roll: RollRule): string {
  const rows = roll.read.kind === 'table' ? roll.read.rows : [];
  return sentences(
    ...rollRules(telling, roll),
    ...rows
      .filter((row) => !needsHandicap(telling, row))
      .map((row) => closed(`${whenText(telling, roll, row)}: ${resultText(telling, row)}`)),
  );
}
