import fc from 'fast-check';
import { expect, test } from 'vitest';
import { freeName, nameKey, parseName, tidyName } from '../../../src-shared/base/name';
import { shortNameOf } from '../../../src-shared/teams/short-name';
import { newTeam, teamSchema } from '../../../src-shared/teams/team';

test.each([
  ['', 'The team needs a name.'],
  [' \t\u200b', 'The team needs a name.'],
  ['x'.repeat(81), 'This name has 81 characters; the most is 80.'],
  [' OWLS ', 'There is already a team called “OWLS”.'],
])('the name %j is refused', (text, reason) => {
  expect(parseName(text, 'team', new Set([nameKey('Owls')]))).toEqual({ ok: false, reason });
});

test('length counts characters, not code units', () => {
  expect(parseName('𠮷'.repeat(80), 'team').ok).toBe(true);
});

test('any name that is accepted makes a team that can be stored', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 40 }), (text) => {
      const name = parseName(text, 'team');
      fc.pre(name.ok);
      expect(tidyName(name.value)).toBe(name.value);
      expect(teamSchema.safeParse(newTeam('id', name.value)).error).toBeUndefined();
    }),
    { numRuns: 500 },
  );
});

test('a copy gets a free name within the limit', () => {
  const long = 'x'.repeat(80);
  expect(freeName('Cup', new Set(['cup', 'cup 2']))).toBe('Cup 3');
  expect(freeName(long, new Set([long]))).toBe(`${'x'.repeat(78)} 2`);
});

test.each([
  ['Night Owls', 'OWL'],
  ['76ers', '76E'],
  ['Team 12', 'T12'],
  ['North Shore Night Owls', 'NSNO'],
  ['Assam', 'AS'],
  ['北京首钢', '北京'],
  ['=+', '=+'],
])('%s is %s for short', (name, short) => {
  expect(shortNameOf(name)).toBe(short);
});
