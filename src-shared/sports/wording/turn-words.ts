import { at, sum } from '../../base/arrays';
import { listed, some } from '../../base/words';
import type { DrawnDie, RollLine } from '../core/paper';
import type { GameDefinition } from '../definition/game-definition';
import type { Roll, TurnWords } from '../periods/game';
import { capitalised, sentences } from '../periods/narration';
import { explainRoll, type ExplainedDie, type ExplainedRoll } from '../turn/explain';
import type { PlannedRoll, PlannedRow, TurnPlan } from '../turn/plan';
import type { GameTurn } from '../turn/turn';
import { anyOf, closed, counterNoun, DICE, patternText, pointNoun } from './phrases';

/** Commentary names up to this many dice. */
const MOST_NAMED = 6;
/** What to roll for has two lines under the board. */
const MOST_AIM_LENGTH = 120;

export function turnWordsOf(game: GameDefinition): Omit<TurnWords, 'counts'> {
  return {
    task: (turn) => task(game, turn),
    aim: (turn) => aim(game, turn),
    line: (roll) => line(game, roll),
    call: (roll, name) => call(game, roll, name),
    coloured: 're-rolls one more face',
  };
}

/** How many rolls a plan makes, leaving out called ones. Null if that is up to the dice. */
export function plannedRolls({ parts }: TurnPlan): number | null {
  return parts.some(({ times }) => times === null)
    ? null
    : sum(parts.map(({ times }) => times ?? 0));
}

/** How many of those a turn has made. */
export function rollsMade({ plan, part, made }: GameTurn): number {
  return sum(plan.parts.slice(0, part).map(({ times }) => times ?? 0)) + made;
}

/** How many dice of a roll are read. */
export function diceRead({ dice, keep }: PlannedRoll): number {
  return Math.min(dice, keep?.dice ?? dice);
}

/** "3 of 10 wickets", "2 runners" */
function counterText(game: GameDefinition, turn: GameTurn, index: number): string {
  const { most, ends } = at(turn.plan.counters, index);
  const noun = counterNoun(at(game.counters ?? [], index));
  const count = at(turn.counters, index);
  return ends ? `${count} of ${some(most, noun)}` : some(count, noun);
}

function keeping({ dice, keep }: PlannedRoll): string {
  if (!keep || keep.dice >= dice) return '';
  return ` and keep the ${keep.which === 'best' ? 'highest' : 'lowest'}${keep.dice > 1 ? ` ${keep.dice}` : ''}`;
}

function task(game: GameDefinition, turn: GameTurn): string {
  const { wanted, coloured, roll } = turn;
  if (turn.rerolling) return `re-roll ${some(wanted, DICE)}`;
  const dice = `roll ${some(wanted, DICE)}${keeping(roll)}`;
  const colours = coloured > 0 ? `, ${coloured} of them coloured` : '';
  if (turn.called) return `${dice}${colours} for “${roll.name}”`;
  const rolls = plannedRolls(turn.plan) ?? 1;
  const place = rolls > 1 ? ` (roll ${rollsMade(turn) + 1} of ${rolls})` : '';
  const counters = turn.counters.flatMap((count, index) =>
    count > 0 ? [counterText(game, turn, index)] : [],
  );
  return `${dice}${colours}${place}${counters.length > 0 ? `, with ${listed(counters)}` : ''}`;
}

function aim(game: GameDefinition, turn: GameTurn): string {
  const { roll, rerolling, coloured, counters } = turn;
  const { reroll, values } = roll;
  const again =
    reroll && !rerolling
      ? sentences(
          reroll.faces.length > 0 ? `A ${anyOf(reroll.faces)} rolls again.` : null,
          coloured > 0 ? `A coloured ${reroll.colouredFace} rolls again.` : null,
        )
      : null;
  const read = at(game.rolls, roll.index).read;
  if (!values) return sentences(again, rowsText(game, roll, counters));
  if (read.kind === 'count') {
    const each = some(Math.max(...values), pointNoun(game));
    return sentences(again, `Each ${anyOf(read.faces)} counts ${each}.`);
  }
  const which = diceRead(roll) < roll.dice ? 'that is kept ' : '';
  return sentences(again, `Every pip ${which}counts${game.wins === 'low' ? ': roll low' : ''}.`);
}

/** Whether a row does anything at all. */
function hasEffect(row: PlannedRow): boolean {
  const { score, scoreCounter, change, call: next, ends } = row;
  return score !== 0 || scoreCounter !== null || change.length > 0 || next !== null || ends;
}

/** The rows that can come up now and do something, in as much detail as there is room for. */
function rowsText(game: GameDefinition, roll: PlannedRoll, counters: readonly number[]): string {
  const open = roll.rows.filter(({ if: test }) => {
    const count = test && at(counters, test.counter);
    return !test || count === null || (count >= test.least && count <= test.most);
  });
  const pattern = (row: PlannedRow): string => capitalised(patternText(row, diceRead(roll)));
  const live = open.filter(
    (row, place) => open.findIndex((first) => pattern(first) === pattern(row)) === place,
  );
  // "Anything else" makes sense only after all the others.
  const catchAll = live.some((row) => row.when === 'else' && hasEffect(row));
  const rows = catchAll ? live : live.filter(hasEffect);
  const named = (row: PlannedRow): string => `${pattern(row)}: ${row.name}`;
  function scored(row: PlannedRow): string {
    const extra = row.scoreCounter === null ? 0 : at(counters, row.scoreCounter);
    const points = row.score === 'total' ? 0 : row.score + extra;
    return points > 0 ? `${named(row)} (${some(points, pointNoun(game))})` : named(row);
  }
  const full = rows.map(scored).join(' · ');
  if (full.length <= MOST_AIM_LENGTH) return full;
  const brief = rows.map(named);
  while (brief.length > 1 && brief.join(' · ').length > MOST_AIM_LENGTH) brief.pop();
  return [...brief, ...(brief.length < rows.length ? ['…'] : [])].join(' · ');
}

/** A die is marked if it earns a re-roll or, where nothing is re-rolled, if it does some good. */
function drawnDice(
  game: GameDefinition,
  { roll }: GameTurn,
  { row, scored }: ExplainedRoll,
  dice: readonly ExplainedDie[],
): DrawnDie[] {
  const counts = at(game.rolls, roll.index).read.kind === 'count';
  const good = game.wins === 'low' ? Boolean(row?.ends) : row !== null && scored > 0;
  return dice.map(({ face, coloured, again, dropped }) => {
    const marked = roll.reroll ? again : counts ? Boolean(roll.values?.[face]) : good;
    const look = dropped ? 'dropped' : marked ? 'marked' : 'plain';
    return { face, look, ...(coloured && { coloured }) };
  });
}

function line(game: GameDefinition, { before, dice }: Roll): RollLine {
  const explained = explainRoll(before, dice);
  const { row, scored, read } = explained;
  const bare = before.roll.values ? String(scored) : 'No score';
  return {
    label: labelOf(before),
    dice: drawnDice(game, before, explained, explained.dice),
    note: row?.name ?? (read.length > 0 ? bare : ''),
  };
}

/** The rolls of a turn of no fixed length have no labels, so that they can run on like words. */
function labelOf(turn: GameTurn): string {
  const rolls = plannedRolls(turn.plan);
  if (rolls === null) return '';
  if (turn.rerolling) return 'Re-rolls';
  if (turn.called) return turn.roll.name;
  return rolls > 1 ? `Roll ${rollsMade(turn) + 1}` : 'Roll';
}

function call(game: GameDefinition, { before, dice }: Roll, name: string): string {
  const { after, row, scored } = explainRoll(before, dice);
  const shown = dice.length <= MOST_NAMED ? listed(dice) : some(dice.length, DICE);
  const rolled = `${name} ${before.rerolling ? 're-rolled and got' : 'rolled'} ${shown}`;
  const points = some(scored, pointNoun(game));
  if (after.rerolling) {
    const soFar = scored > 0 ? `: ${points} so far` : '';
    return `${rolled}${soFar}, with ${some(after.wanted, DICE)} to re-roll.`;
  }
  const changed = after.counters.flatMap((count, index) =>
    count === before.counters[index] ? [] : [counterText(game, after, index)],
  );
  const several = before.earlier !== null && after.wanted === 0 && after.points !== scored;
  const ending = several ? `That made ${some(after.points, pointNoun(game))} in all.` : null;
  if (!row) return sentences(`${rolled}: ${scored > 0 ? points : 'no score'}.`, ending);
  return sentences(
    `${rolled}.`,
    closed(capitalised(row.name), scored > 0 && game.wins === 'high' ? '!' : '.'),
    scored > 0 ? `${points}.` : null,
    changed.length > 0 ? `Now ${listed(changed)}.` : null,
    ending,
  );
}
