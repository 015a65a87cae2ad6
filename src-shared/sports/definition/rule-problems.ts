import { nameKey } from '../../base/name';
import { SIDES } from '../../base/side';
import { listed } from '../../base/words';
import { amountFor, handicapsIn, varyingAmounts } from './amounts';
import type { Amount, GameDefinition, GameNote, RowRule, RulePath } from './game-definition';
import { GAME_LIMITS, mostDice } from './limits';
import { fieldNote, quoted, ruleNote } from './places';

/** Keys that are taken by the head start and a style, or that every object seems to have. */
export const RESERVED_KEYS = new Set([
  'start',
  'style',
  ...Object.getOwnPropertyNames(Object.prototype),
]);

const MOST_NAMED = 4;

/** What is wrong with a well-shaped definition, as far as reading it can tell. */
export function ruleProblems(game: GameDefinition): GameNote[] {
  return [
    ...twinNames(game, 'rolls'),
    ...twinNames(game, 'counters'),
    ...unknownNames(game),
    ...tooManyDice(game),
    ...counterProblems(game),
    ...settingProblems(game),
  ];
}

/** Every row of a game's tables. */
export function rowsIn(game: GameDefinition): { row: RowRule; path: RulePath }[] {
  return game.rolls.flatMap(({ read }, index) =>
    read.kind === 'table'
      ? read.rows.map((row, place) => ({ row, path: ['rolls', index, 'read', 'rows', place] }))
      : [],
  );
}

/** The greatest that an amount is without a handicap. */
function highest(amount: Amount): number {
  if (typeof amount === 'number') return amount;
  const { value, visitor = [], extra = [], lengths } = amount;
  return Math.max(...[value, visitor, extra, lengths?.choices ?? []].flat());
}

function twinNames(game: GameDefinition, list: 'rolls' | 'counters'): GameNote[] {
  const names = (game[list] ?? []).map(({ name }) => nameKey(name));
  return names.flatMap((name, index) =>
    names.indexOf(name) < index
      ? ruleNote(game, [list, index, 'name'], 'has the name of another')
      : [],
  );
}

function unknownNames(game: GameDefinition): GameNote[] {
  const notes: GameNote[] = [];
  function need(kind: 'roll' | 'counter', name: string | undefined, ...path: RulePath): void {
    const known = kind === 'roll' ? game.rolls : (game.counters ?? []);
    if (name === undefined || known.some((item) => item.name === name)) return;
    const names = known.map((item) => quoted(item.name));
    const instead =
      known.length > 0 && known.length <= MOST_NAMED ? `. The game has ${listed(names)}` : '';
    notes.push(
      ruleNote(game, path, `needs a ${kind} called ${quoted(name)}, and there is none${instead}`),
    );
  }
  for (const turn of ['turn', 'extraTurn'] as const) {
    game[turn]?.forEach(({ roll }, index) => need('roll', roll, turn, index, 'roll'));
  }
  for (const { row, path } of rowsIn(game)) {
    need('roll', row.call, ...path, 'call');
    need('counter', row.if?.counter, ...path, 'if', 'counter');
    need('counter', row.scoreCounter, ...path, 'scoreCounter');
    row.change?.forEach(({ counter }, index) =>
      need('counter', counter, ...path, 'change', index, 'counter'),
    );
  }
  return notes;
}

function tooManyDice(game: GameDefinition): GameNote[] {
  return game.rolls.flatMap((roll, index) => {
    const [dice, most] = [highest(roll.dice), mostDice(roll)];
    if (dice <= most) return [];
    const limit = roll.reroll
      ? `With a re-roll before ${roll.keep ? 'some are kept' : 'a table'}, the most is ${most}`
      : `A table can read ${most} at most`;
    return ruleNote(game, ['rolls', index, 'dice'], `has ${dice} dice. ${limit}`);
  });
}

function counterProblems(game: GameDefinition): GameNote[] {
  const { periods, counters = [] } = game;
  return counters.flatMap(({ starts = 0, most, ends }, index) => {
    const cases = SIDES.flatMap((side) =>
      Array.from({ length: periods + 1 }, (_, period) => {
        const valueOf = (amount: Amount): number =>
          amountFor(amount, { side, rules: {}, handicap: {} }, periods, period);
        return { from: valueOf(starts), top: valueOf(most) };
      }),
    );
    const wrong = cases.find(({ from, top }) => from > top || (ends === true && from === top));
    if (!wrong) return [];
    const why =
      wrong.from > wrong.top
        ? `above its most, ${wrong.top}`
        : 'which ends the turn before any roll';
    return ruleNote(game, ['counters', index, 'starts'], `starts at ${wrong.from}, ${why}`);
  });
}

function settingProblems(game: GameDefinition): GameNote[] {
  const notes: GameNote[] = [];
  const keys = new Set<string>();
  function claim(key: string, path: RulePath): void {
    const taken = RESERVED_KEYS.has(key) || keys.has(key.toLowerCase());
    if (taken)
      notes.push(fieldNote(game, [...path, 'key'], `cannot be ${quoted(key)}, which is taken`));
    keys.add(key.toLowerCase());
  }

  const handicaps = handicapsIn(game);
  handicaps.forEach((handicap, index) => {
    const { key, name, path } = handicap;
    claim(key, path);
    if (handicaps.findIndex((rival) => nameKey(rival.name) === nameKey(name)) < index) {
      notes.push(ruleNote(game, path, 'has the name of another handicap'));
    }
    if (index === GAME_LIMITS.handicaps) {
      notes.push(
        ruleNote(game, path, `is too many: a game has ${GAME_LIMITS.handicaps} handicaps at most`),
      );
    }
    if (handicap.kind === 'number' && (handicap.home ?? 0) > handicap.most) {
      notes.push(
        ruleNote(game, [...path, 'home'], `gives Home more than its most, ${handicap.most}`),
      );
    }
  });

  let offered = false;
  for (const { amount, path } of varyingAmounts(game)) {
    if (!amount.lengths) continue;
    claim(amount.lengths.key, [...path, 'lengths']);
    if (offered) notes.push(fieldNote(game, path, 'cannot have lengths, since another number has'));
    if (typeof amount.value !== 'number' || amount.visitor !== undefined) {
      notes.push(fieldNote(game, path, 'cannot have lengths and also differ by period or side'));
    }
    offered = true;
  }
  return notes;
}
