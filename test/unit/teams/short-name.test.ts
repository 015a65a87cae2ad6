import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortNameOf, withDistinctShortNames } from '../../../src-shared/teams/short-name';

const team = (name: string, short = shortNameOf(name)) => ({ name, short });
const shorts = (teams: ReturnType<typeof team>[]) =>
  withDistinctShortNames(teams).map(({ short }) => short);

test.each([
  ['Montana State; Grambling State; Iowa St', 'MOST GRST IOST'],
  ['Michigan State; Mississippi State; Michigan', 'MCST MSST MIC'],
  ['Manchester United; Manchester City; Texas Tech', 'MANU MANC TEXT'],
  ['Kentucky Wildcats; Arizona Wildcats', 'KEN ARI'],
  ['Montana; Monmouth', 'MONT MONM'],
  ['Night Owls; Barn Owls', 'NOWL BAR'],
])('%s are %s', (names, wanted) => {
  expect(shorts(names.split('; ').map((name) => team(name))).join(' ')).toBe(wanted);
});

test('short names that were made from the last word alone are made again if they clash', () => {
  expect(shorts([team('Montana State', 'STA'), team('Grambling State', 'STA')])).toEqual([
    'MOST',
    'GRST',
  ]);
});

test('a chosen short name is kept, and an automatic one gives way to it', () => {
  expect(shorts([team('Owls'), team('Hooters', 'Owl'), team('A', 'X'), team('B', 'X')])).toEqual([
    'OWLS',
    'Owl',
    'X',
    'X',
  ]);
});

test('automatic short names are distinct and short, and stay as they are a second time', () => {
  const word = fc.constantFrom('State', 'Stan', 'Owls', 'Owl', 'A', 'A1', '1', '12', '北京', '=');
  const name = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 40, size: 'max' }), (names) => {
      const teams = withDistinctShortNames(names.map((each) => team(each)));
      expect(new Set(teams.map(({ short }) => short)).size).toBe(names.length);
      expect(teams.filter(({ short }) => [...short].length > 4)).toEqual([]);
      expect(withDistinctShortNames(teams)).toEqual(teams);
    }),
  );
});

test('the largest field of alike names is told apart', () => {
  const teams = Array.from({ length: 4096 }, (_, index) => team(`Side${index} Rovers`));
  expect(new Set(shorts(teams)).size).toBe(4096);
});
