import { tidyName } from '../../base/name';
import { ordinal } from '../../base/words';
import type { GameNote, RulePath } from './game-definition';
import { GAME_LIMITS } from './limits';

/** What one of each list is called. */
const ITEMS = new Map([
  ['rolls', 'roll'],
  ['rows', 'row'],
  ['counters', 'counter'],
  ['handicaps', 'handicap'],
  ['turn', 'part of the turn'],
  ['extraTurn', 'part of the extra turn'],
]);

const FIELDS = new Map(
  Object.entries({
    name: 'the name',
    shortName: 'the short name',
    tagline: 'the tagline',
    ground: 'the ground',
    periods: 'the number of periods',
    'words.period': 'the word for a period',
    'words.periods': 'the word for several periods',
    'words.point': 'the word for a point',
    'words.points': 'the word for several points',
    'words.turn': 'the word for a turn',
    'words.extra': 'the word for extra play',
    'words.home': 'the word for Home',
    'words.visitor': 'the word for the Visitors',
    turn: 'the turn',
    extraTurn: 'the extra turn',
    rolls: 'the list of rolls',
    counters: 'the list of counters',
    homeStart: 'Home’s head start',
    roll: 'the roll',
    times: 'the number of times',
    dice: 'the number of dice',
    'reroll.faces': 'the list of faces to re-roll',
    'reroll.coloured': 'the number of coloured dice',
    'keep.dice': 'the number of dice kept',
    'read.faces': 'the list of faces that count',
    'read.each': 'the score for each die',
    'read.rows': 'the table',
    'when.total': 'the total',
    'when.upTo': 'the highest total',
    'when.faces': 'the list of faces',
    score: 'the score',
    most: 'the most',
    one: 'the singular',
    hint: 'the hint',
    key: 'the name for programs',
    home: 'Home’s share',
    worth: 'the score for each',
    starts: 'the start',
    mostHeadStart: 'the greatest head start',
    ratingSpread: 'the scale of ratings',
    'if.atLeast': 'the least that the counter may be',
    'if.atMost': 'the most that the counter may be',
    'change.by': 'the change to the counter',
    'change.to': 'the counter’s new value',
  }),
);

/** What lies at a key of something that may be anything at all. */
function child(holder: unknown, key: string | number): unknown {
  const has = typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key);
  return has ? (holder as Record<string | number, unknown>)[key] : undefined;
}

export function valueAt(given: unknown, path: RulePath): unknown {
  return path.reduce(child, given);
}

/** Someone's own words in a message, cut short if need be. */
export function quoted(text: string): string {
  const letters = [...tidyName(text.slice(0, 4 * GAME_LIMITS.word))];
  return `“${letters.slice(0, GAME_LIMITS.word).join('')}${letters.length > GAME_LIMITS.word ? '…' : ''}”`;
}

/** The rule that a path leads into ("the row “Out” of the roll “At bat”"), and the keys within it. */
function placeOf(given: unknown, path: RulePath): { rule: string; keys: string[] } {
  const rules: string[] = [];
  let keys: string[] = [];
  path.forEach((key, depth) => {
    const item = ITEMS.get(String(path[depth - 1]));
    if (typeof key === 'string') keys.push(key);
    else if (item) {
      const name = valueAt(given, [...path.slice(0, depth + 1), 'name']);
      const named = typeof name === 'string' && tidyName(name) !== '';
      rules.unshift(named ? `the ${item} ${quoted(name)}` : `the ${ordinal(key + 1)} ${item}`);
      keys = [];
    }
  });
  return { rule: rules.join(' of '), keys };
}

function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** A note whose subject is the rule at `path`: "The roll “Shot” " + "is never made". */
export function ruleNote(given: unknown, path: RulePath, predicate: string): GameNote {
  return { path, text: sentence(`${placeOf(given, path).rule || 'the game'} ${predicate}`) };
}

/** A note whose subject is the field at `path`: "In the roll “Shot”, the number of dice " + "is…". */
export function fieldNote(given: unknown, path: RulePath, predicate: string): GameNote {
  const { rule, keys } = placeOf(given, path);
  if (keys.length === 0) return ruleNote(given, path, predicate);
  const key = keys.join('.');
  const field = FIELDS.get(key.replace(/(?<!^words)\.(value|visitor|extra)$/, '')) ?? `“${key}”`;
  const subject =
    typeof path.at(-1) === 'number' ? field.replace('the list of', 'each of the') : field;
  return { path, text: sentence(`${rule && `in ${rule}, `}${subject} ${predicate}`) };
}
