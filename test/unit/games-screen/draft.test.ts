import { describe, expect, test } from 'vitest';
import { newHandicap } from '../../../src-renderer/features/games/amounts/amount-field';
import { keyFor, varied } from '../../../src-renderer/features/games/draft/amount-edits';
import { unusualPlural } from '../../../src-renderer/features/games/draft/form-words';
import {
  tidied,
  withCounterNamed,
  withoutExtraTurn,
  withoutPart,
  withRollNamed,
} from '../../../src-renderer/features/games/draft/game-edits';
import { readDraft } from '../../../src-renderer/features/games/draft/read-draft';
import { holderOf, withValue } from '../../../src-renderer/features/games/draft/rule';
import {
  newGame,
  newRow,
  newTable,
  withoutHints,
} from '../../../src-renderer/features/games/draft/starters';
import { reportOn } from '../../../src-renderer/features/games/report/game-report';
import { keyFigures } from '../../../src-renderer/features/games/report/key-figures';
import type { GameDefinition } from '../../../src-shared/sports/definition/game-definition';
import { READY_MADE } from '../../../src-shared/sports/games/ready-made';
import { sportFrom } from '../games/invented';

const ready = (id: string) => READY_MADE.get(id)!;
const BARE = newGame('Mine');
const homeWins = (game: GameDefinition) => reportOn(tidied(game)).preview?.analysis.home;

describe.each([...READY_MADE])('a draft of %s', (_, game) => {
  test('is read back and tidied without changing', () => {
    expect(tidied(readDraft(JSON.stringify(game))!)).toEqual(game);
  });

  test('plays the same with every roll and counter renamed', () => {
    let renamed = game;
    for (const { name } of game.rolls) renamed = withRollNamed(renamed, name, ` New  ${name} `);
    for (const { name } of game.counters ?? [])
      renamed = withCounterNamed(renamed, name, `x${name}`);
    expect(tidied(renamed).rolls[0]!.name).toBe(`New ${game.rolls[0]!.name}`);
    expect(homeWins(renamed)).toBeCloseTo(homeWins(game)!, 12);
  });
});

test('removing a roll or a counter leaves no rule that names it', () => {
  const noKicks = tidied(withRollNamed(ready('pro-football'), 'Extra point'));
  expect(JSON.stringify(noKicks)).not.toContain('Extra point');
  const noRunners = tidied(withCounterNamed(ready('baseball'), 'runners'));
  expect(JSON.stringify(noRunners)).not.toContain('"runners"');
  for (const game of [noKicks, noRunners]) expect(reportOn(game).problems).toEqual([]);
});

test('a step takes its roll with it, unless something else makes that roll', () => {
  const rolls = [...BARE.rolls, { ...BARE.rolls[0]!, name: 'Other' }];
  const game = { ...BARE, rolls, turn: [{ roll: 'Roll' }, { roll: 'Other' }, { roll: 'Roll' }] };
  expect(withoutPart(game, 'turn', 1).rolls).toEqual(BARE.rolls);
  expect(withoutPart(game, 'turn', 2).rolls).toEqual(rolls);
  const extraTurn = [{ roll: 'Other' }, { roll: 'Roll' }];
  expect(withoutExtraTurn({ ...BARE, rolls, extraTurn })).toEqual(BARE);
});

test('numbers for lost periods stay in the draft, but not in the game', () => {
  const draft = withValue({ ...BARE, periods: 2 }, ['rolls', 0, 'dice'], { value: [1, 2, 3] });
  expect(tidied(draft).rolls[0]!.dice).toEqual({ value: [1, 2] });
  expect(draft.rolls[0]!.dice).toEqual({ value: [1, 2, 3] });
});

test('a number that no longer differs is a plain number again', () => {
  expect(varied(varied(5, { visitor: 4 }), { visitor: undefined })).toBe(5);
  expect(varied({ value: 5, extra: 0, visitor: 4 }, { visitor: undefined })).toEqual({
    value: 5,
    extra: 0,
  });
});

test.each([
  [['name'], ''],
  [['periods'], 2.5],
  [['rolls', 0, 'dice'], 999],
  [
    ['rolls', 0, 'dice'],
    { value: [0, -3], handicaps: [{ key: '1', name: '', most: 0, applies: 'each' }] },
  ],
  [['rolls', 0, 'read'], { kind: 'count', faces: [] }],
  [['rolls', 0, 'read'], { kind: 'table', rows: [{ name: '', when: { total: 0 }, score: -1 }] }],
  [['turn', 0, 'times'], 0],
  [['words', 'point'], 'x'.repeat(500)],
])('a draft with a wrong value at %j is kept, and refused there', (path, value) => {
  const draft = withValue(BARE, path, value);
  expect(readDraft(JSON.stringify(draft))).toEqual(draft);
  expect(reportOn(draft).problems[0]!.path.slice(0, path.length)).toEqual(path);
});

test.each(['', 'null', '[]', JSON.stringify({ ...BARE, rolls: [{ name: 'Roll' }] })])(
  'text that the form could not show is no draft: %s',
  (text) => expect(readDraft(text)).toBeUndefined(),
);

test.each([1, 2, 5])('a new table for %i dice has nothing to remark on', (dice) => {
  const roll = { ...BARE.rolls[0]!, dice };
  const report = reportOn({ ...BARE, rolls: [{ ...roll, read: newTable(roll) }] });
  expect(report).toMatchObject({ problems: [], remarks: [] });
});

test('a new row takes a total that has none, above “anything else”', () => {
  const rows = [
    { name: 'Score', when: { total: 12 } },
    { name: 'Miss', when: 'else' },
  ] as const;
  expect(newRow(BARE.rolls[0]!, rows)).toMatchObject({
    place: 1,
    row: { name: 'Score 2', when: { total: 11 } },
  });
});

test('a note is shown under the row, roll or setting that it is about', () => {
  expect(holderOf(['rolls', 1, 'read', 'rows', 2, 'score'])).toBe('rolls.1.read.rows.2');
  expect(holderOf(['rolls', 1, 'read', 'rows'])).toBe('rolls.1');
  expect(holderOf(['words', 'point'])).toBe('words');
});

test('any name gives a key of its own', () => {
  expect(keyFor('Dés en plus', BARE)).toBe('desEnPlus');
  expect(keyFor('Start', BARE)).toBe('startB');
  expect(keyFor('骰子', BARE)).toBe('setting');
  expect(keyFor('Extra dice', ready('soccer'))).toBe('extraDiceB');
  expect(keyFor('Extra dice', ready('soccer'), 'extraDice')).toBe('extraDice');
});

test('plurals are guessed', () => {
  const words = ['half', 'try', 'innings', 'catch', 'go', 'day', 'goal'];
  expect(words.map(unusualPlural)).toEqual([
    'halves',
    'tries',
    'innings',
    'catches',
    'goes',
    undefined,
    undefined,
  ]);
});

test('the figures name the side that an edge belongs to', () => {
  // The Visitors start, and their one die beats Home's two in 20 of 216 throws and loses 181.
  const game = withValue({ ...BARE, periods: 1 }, ['rolls', 0, 'dice'], { value: 2, visitor: 1 });
  expect(
    keyFigures(reportOn(game).preview!).map(({ value, detail }) => `${value} ${detail}`),
  ).toEqual([
    '6.9% of matches',
    '−74.5% for Visitors',
    '10 sec about 2 rolls',
    '– with just one round',
  ]);
});

test('the hints of a copy follow its own rules', () => {
  const copy = withoutHints(ready('college-basketball'));
  const changed = withValue({ ...copy, periods: 4 }, ['words'], {
    period: 'quarter',
    point: 'point',
  });
  const { fields } = sportFrom(
    withValue(changed, ['rolls', 0, 'reroll', 'to'], 'replace'),
  ).handicap;
  expect(fields.slice(0, 2).map(({ hint }) => hint)).toEqual([
    'A die showing one of these is rolled once more.',
    'Each is one more coloured die, for just one quarter. Deal them round the quarters, from the first.',
  ]);
});

test('a handicap on a score is named in the game’s own word', () => {
  expect(newHandicap('Score', ready('baseball'))).toMatchObject({
    name: 'Extra runs',
    key: 'extraRuns',
  });
  expect(newHandicap('Dice', BARE).name).toBe('Extra dice');
});
