import { at } from '../../base/arrays';
import { listed, some, type Noun } from '../../base/words';
import type {
  Amount,
  GameDefinition,
  RerollRule,
  RollRule,
  RowRule,
  TurnPart,
} from '../definition/game-definition';
import { capitalised, sentences } from '../periods/narration';
import { planTurn, type PlannedRoll } from '../turn/plan';
import { amountText, fixedValue, type Telling, type Told } from './amount-words';
import { anyOf, closed, counterNoun, DICE, patternText, pointNoun } from './phrases';
import { diceRead } from './turn-words';

// The rules of a turn as a rule book would put them, for the rules card and the score sheet.

const TIMES: Noun = { one: 'time', many: 'times' };

export function rollNamed({ rolls }: GameDefinition, name: string): RollRule {
  return at(
    rolls,
    rolls.findIndex((roll) => roll.name === name),
  );
}

/** A roll as Home makes it in the first period that is being told, with no handicap. */
function plainRoll({ game, rules, extra }: Telling, roll: RollRule): PlannedRoll {
  const plan = planTurn(game, { side: 'home', rules, handicap: {} }, extra ? game.periods : 0);
  return at(plan.rolls, game.rolls.indexOf(roll));
}

/** The rolls that some parts of a turn make or lead to, in the order in which they are met. */
export function rollsReached(game: GameDefinition, parts: readonly TurnPart[]): RollRule[] {
  const found = new Set(parts.map(({ roll }) => rollNamed(game, roll)));
  for (const { read } of found) {
    for (const { call } of read.kind === 'table' ? read.rows : []) {
      if (call !== undefined) found.add(rollNamed(game, call));
    }
  }
  return [...found];
}

/** "5 times", "again and again, until the turn ends", or empty for once. */
function timesText(telling: Telling, { times = 1 }: TurnPart): string {
  if (times === 'until-ended') return 'again and again, until the turn ends';
  const fixed = fixedValue(telling, times);
  if (fixed === 1) return '';
  return fixed === 2 ? 'twice' : amountText(telling, times, TIMES);
}

function rerollRule({ faces, to }: RerollRule): string[] {
  if (faces.length === 0) return [];
  const then = to === 'add' ? 'Both faces count.' : 'The new face takes the place of the old.';
  return [`Roll each die that shows a ${anyOf(faces)} once more. ${then}`];
}

/** How a roll is made and read, apart from the rows of its table. `table` says where those are. */
export function rollRules(telling: Telling, roll: RollRule, table = ''): string[] {
  const { reroll, keep, read } = roll;
  const points = pointNoun(telling.game);
  const single = diceRead(plainRoll(telling, roll)) === 1 && reroll?.to !== 'add';
  const thrown = `Roll ${amountText(telling, roll.dice, DICE)}`;
  const again = reroll ? rerollRule(reroll) : [];
  const count = keep && fixedValue(telling, keep.dice) !== 1 && amountText(telling, keep.dice);
  const kept =
    keep &&
    ['keep the', keep.which === 'best' ? 'highest' : 'lowest', count].filter(Boolean).join(' ');
  const reading = {
    sum: `score ${single ? 'what it shows' : 'the total'}`,
    count:
      read.kind === 'count'
        ? `score ${amountText(telling, read.each ?? 1, points)} for each ${anyOf(read.faces)}`
        : '',
    table,
  }[read.kind];
  const steps = [kept, reading].filter((step): step is string => Boolean(step));
  if (again.length === 0) return [`${listed([thrown, ...steps])}.`];
  return [`${thrown}.`, ...again, ...(steps.length > 0 ? [`Then ${listed(steps)}.`] : [])];
}

/** Whether a counter stays at 0 unless a handicap gives a side some. */
export function isHandicapOnly(telling: Told, name: string): boolean {
  const { counters = [], rolls } = telling.game;
  const starts: Amount = counters.find((counter) => counter.name === name)?.starts ?? 0;
  const raised = rolls
    .flatMap(({ read }) => (read.kind === 'table' ? read.rows : []))
    .flatMap(({ change = [] }) => change)
    .some((change) => change.counter === name && ('by' in change ? change.by : change.to) > 0);
  return !raised && fixedValue(telling, starts) === 0;
}

/** Whether a row comes up only for a side with a handicap. */
export function needsHandicap(telling: Told, { if: test }: RowRule): boolean {
  return test !== undefined && (test.atLeast ?? 0) > 0 && isHandicapOnly(telling, test.counter);
}

function nounOf({ counters = [] }: GameDefinition, name: string): Noun {
  return counterNoun(counters.find((counter) => counter.name === name) ?? { name });
}

/** "with at least 3 runners" */
export function conditionText(game: GameDefinition, test: NonNullable<RowRule['if']>): string {
  const { atLeast = 0, atMost } = test;
  const noun = nounOf(game, test.counter);
  if (atMost === undefined) return `with at least ${some(atLeast, noun)}`;
  if (atMost === 0) return `with no ${noun.many}`;
  if (atLeast === atMost) return `with exactly ${some(atMost, noun)}`;
  return `with ${atLeast > 0 ? `${atLeast} to` : 'at most'} ${some(atMost, noun)}`;
}

/** What a row is rolled on: "Doubles", "Even total, with at least 3 runners". */
export function whenText(telling: Telling, roll: RollRule, row: RowRule): string {
  const planned = plainRoll(telling, roll);
  const place = roll.read.kind === 'table' ? roll.read.rows.indexOf(row) : 0;
  const range = typeof row.when === 'object' && 'total' in row.when ? row.when : null;
  const ends = range ? [range.total, range.upTo ?? []].flat() : [];
  const varying = ends.some((end) => fixedValue(telling, end) === null)
    ? ends.map((end) => amountText(telling, end)).join(' up to ')
    : undefined;
  const pattern = capitalised(patternText(at(planned.rows, place), diceRead(planned), varying));
  const test = row.if && (needsHandicap(telling, row) || !isHandicapOnly(telling, row.if.counter));
  return test && row.if ? `${pattern}, ${conditionText(telling.game, row.if)}` : pattern;
}

/** What a row does: "6 points; then roll for “Extra point”". Empty if it does nothing. */
export function effectText(telling: Telling, row: RowRule): string {
  const { game } = telling;
  const { score = 0, scoreCounter, change = [], call, ends } = row;
  const points = pointNoun(game);
  const own =
    score === 'total'
      ? 'score the total'
      : fixedValue(telling, score) !== 0 && amountText(telling, score, points);
  const more = own ? '1 more' : some(1, points);
  const scoring = [own, scoreCounter && `${more} for each ${nounOf(game, scoreCounter).one}`];
  const changes = change.map((one) => {
    const noun = nounOf(game, one.counter);
    if ('to' in one)
      return one.to === 0 ? `clear the ${noun.many}` : `set the ${noun.many} to ${one.to}`;
    return `${one.by < 0 ? 'take away' : 'add'} ${some(Math.abs(one.by), noun)}`;
  });
  const before = [scoring.filter(Boolean).join(' and '), ...changes].filter(Boolean);
  const next = call !== undefined && `${before.length > 0 ? 'then ' : ''}roll for “${call}”`;
  return [...before, next, ends && 'the turn ends'].filter(Boolean).join('; ');
}

/** "Touchdown, 6 points", or only the name of a row that does nothing. */
export function resultText(telling: Telling, row: RowRule): string {
  const effect = effectText(telling, row);
  return effect ? `${row.name}${closed(row.name) === row.name ? '' : ','} ${effect}` : row.name;
}

/** What the counters do, leaving out those that only a handicap brings into play. */
export function counterRules(telling: Telling): string[] {
  const { game } = telling;
  return (game.counters ?? []).flatMap((counter) => {
    if (isHandicapOnly(telling, counter.name)) return [];
    const { starts = 0, most, ends, worth } = counter;
    const noun = counterNoun(counter);
    const first = fixedValue(telling, starts) === 0 ? 'none' : amountText(telling, starts);
    const limit = ends
      ? `The turn ends at ${amountText(telling, most, noun)}.`
      : `There can be at most ${amountText(telling, most)}.`;
    const scored = worth
      ? ` When the turn ends, score ${some(worth, pointNoun(game))} for each ${noun.one}.`
      : '';
    return [`Count the ${noun.many}, starting each turn with ${first}. ${limit}${scored}`];
  });
}

/** How often the one roll of a turn is made, to follow its rules. Null for once. */
export function repeatRule(telling: Telling, part: TurnPart): string | null {
  const times = timesText(telling, part);
  const calls = part.times !== 'until-ended' && rollsReached(telling.game, [part]).length > 1;
  return times
    ? `Do this ${times}${calls ? ', not counting rolls that a row calls for' : ''}.`
    : null;
}

/** Each part of a turn in order, and the rolls that need telling apart from that: the tables. */
export function partRules(
  telling: Telling,
  parts: readonly TurnPart[],
): { rules: string[]; told: RollRule[] } {
  const { game } = telling;
  const rules = parts.map((part, place) => {
    const roll = rollNamed(game, part.roll);
    const order =
      parts.length === 1
        ? 'Roll'
        : `${place === 0 ? 'First' : place < parts.length - 1 ? 'Next' : 'Last'}, roll`;
    const times = timesText(telling, part);
    return roll.read.kind === 'table'
      ? `${order} for “${roll.name}”${times && ` ${times}`}.`
      : sentences(
          rollRules(telling, roll).join(' ').replace('Roll', order),
          repeatRule(telling, part),
        );
  });
  const reached = rollsReached(game, parts);
  const called = reached.flatMap(({ read }) =>
    read.kind === 'table' ? read.rows.map(({ call }) => call) : [],
  );
  return {
    rules,
    told: reached.filter(({ name, read }) => read.kind === 'table' || called.includes(name)),
  };
}
