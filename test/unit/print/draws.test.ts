import { expect, test } from 'vitest';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import { sportById } from '../../fixtures/sports';
import { cup, played } from './cups';
import { printed } from './read-back';
import { longName } from './subjects';

const sport = sportById('soccer');

test('a table with draws prints them, its points and its wildcards', async () => {
  const fresh = cup(12, { sport, kind: 'groups-knockout', groups: 3, wildcards: 2 });
  const over = played(fresh);
  const { has } = await printed('tables', over);
  expect(has('Played Won Drawn Lost For Against Diff. Points')).toBe(true);
  expect(has('3 points for a win and 1 for a draw.')).toBe(true);
  const rows = tablesOf(over.tournament).flatMap((table) => table.rows);
  const { entrant, wins, draws, losses } = rows.find(({ wildcard }) => wildcard)!;
  expect(has(`${entrant.name} Wildcard 3 ${wins} ${draws} ${losses}`)).toBe(true);

  const blank = await printed('tables', fresh);
  expect(blank.has('Won Drawn Lost For Against Points Place')).toBe(true);
  expect(blank.has('The best 2 teams of the rest, by points a match, go on too.')).toBe(true);
});

test('the widest table, a Swiss with draws and long names, fits its page', async () => {
  const tieBreaks = ['head-to-head-difference', 'buchholz'] as const;
  const over = played(cup(16, { sport, kind: 'swiss', tieBreaks, nameOf: longName }));
  const { text } = await printed('tables', over);
  expect(text).toContain('Points Buchholz');
  expect(text).toMatch(/\bD \d+/);
});

test('a blank bracket says that its seeds may trade places', async () => {
  const fresh = cup(12, { sport, kind: 'groups-knockout', groups: 3 });
  const note = 'seeds may trade places';
  expect((await printed('bracket', fresh)).has(note)).toBe(true);
  expect((await printed('bracket', played(fresh))).has(note)).toBe(false);
});

test.each([8, 11])('the wall chart of a league of %i keeps its grid in one piece', async (size) => {
  const { text } = await printed('tables', cup(size, { sport, kind: 'league' }));
  expect(text).toContain('Points Place');
  expect(text).not.toContain('part 1');
});

test('a score sheet has boxes for extra time only where the match must be settled', async () => {
  const boxes = async (kind: 'league' | 'knockout') =>
    (await printed('score-sheet', cup(2, { sport, kind }))).has('Extra time');
  expect([await boxes('league'), await boxes('knockout')]).toEqual([false, true]);
});
