import { expect, test } from 'vitest';
import { linesOf, read } from './schedule';

const ADDING = { names: [], unknownTeams: 'add' } as const;

test.each([
  ['Owls v Foxes', 'Owls/Foxes'],
  ['Owls vs. Foxes', 'Owls/Foxes'],
  ['Owls – Foxes', 'Owls/Foxes'],
  ['Foxes at Owls', 'Owls/Foxes'],
  ['Foxes @ Owls', 'Owls/Foxes'],
  ['Foxes @Owls', 'Owls/Foxes'],
  ['1. Owls v Foxes', 'Owls/Foxes'],
  ['- Owls v Foxes (postponed)', 'Owls/Foxes'],
  ['Owls 15:00 Foxes', 'Owls/Foxes'],
  ['Owls P-P Foxes', 'Owls/Foxes'],
  ['19:30 Owls v Foxes', 'Owls/Foxes'],
  ['Owls v Foxes, 7:30 pm', 'Owls/Foxes'],
  ['Owls v Foxes (N)', 'Owls/Foxes N'],
  ['Owls 3-1 Foxes', 'Owls/Foxes 3-1'],
  ['Owls 3 : 1 Foxes', 'Owls/Foxes 3-1'],
  ['Owls 3-1 (1-0) Foxes', 'Owls/Foxes 3-1'],
  ['Owls 3-1 Foxes (1-0)', 'Owls/Foxes 3-1'],
  ['Owls 3:1 Foxes (0:1)', 'Owls/Foxes 3-1'],
  ['Owls 3-1 Foxes 19:30', 'Owls/Foxes 3-1'],
  ['Owls 15:00 Foxes 3-1', 'Owls/Foxes 3-1'],
  ['Owls 1-0 Foxes (HT)', 'Owls/Foxes'],
  ['Foxes (10-2) at Owls (8-4)', 'Owls/Foxes'],
  ['Owls (2-1, 1-0 East) vs. Foxes (3-0, 2-0 East), 7:30 pm', 'Owls/Foxes'],
  ['Owls v Foxes 3-1', 'Owls/Foxes 3-1'],
  ['Owls - Foxes: 3–1', 'Owls/Foxes 3-1'],
  ['Owls 3, Foxes 1', 'Owls/Foxes 3-1'],
  ['Owls 3 Foxes 1', 'Owls/Foxes 3-1'],
  ['Owls 3 v 1 Foxes', 'Owls/Foxes 3-1'],
  ['Foxes 1 at Owls 3', 'Owls/Foxes 3-1'],
  ['Foxes at Owls 1-3', 'Owls/Foxes 3-1'],
  ['Owls 1-1 Foxes (4-3 pens)', 'Owls/Foxes 1-1'],
  ['Spring league - 2024\nGroup A:\nOwls v Foxes', 'Owls/Foxes'],
  ['Owls v Foxes 14/9', '2027-09-14 Owls/Foxes'],
  ['Round 2: Owls v Foxes', '2 Owls/Foxes'],
  ['Sat 14 Sep 2024 15:00 Owls 3-1 Foxes', '2024-09-14 Owls/Foxes 3-1'],
  ['14/09/2024 - Foxes at Owls', '2024-09-14 Owls/Foxes'],
  ['Owls v Foxes, Sep 14, 2024', '2024-09-14 Owls/Foxes'],
  ['2024-09-14\tOwls v Foxes', '2024-09-14 Owls/Foxes'],
])('%j, whether or not the teams are known', (text, line) => {
  expect(linesOf(text)).toEqual([line]);
  expect(linesOf(text, ADDING)).toEqual([line]);
});

test.each([
  ['Schalke 04 2-1 Mainz 05', 'Schalke 04/Mainz 05 2-1'],
  ['Schalke 04 v Mainz 05', 'Schalke 04/Mainz 05'],
  ['Schalke 04 v 1860 Munich', 'Schalke 04/1860 Munich'],
  ['1. FC Köln - Schalke 04', '1. FC Köln/Schalke 04'],
  ['Texas at Dallas at Miami, Ohio', 'Miami, Ohio/Texas at Dallas'],
  ['Miami, Ohio v Texas at Dallas', 'Miami, Ohio/Texas at Dallas'],
  ['May 3-1 June', 'May/June 3-1'],
  ['May-June', 'May/June'],
])('the known names settle %j', (text, line) => {
  const names = [
    'Schalke 04',
    'Mainz 05',
    '1860 Munich',
    '1. FC Köln',
    'Texas at Dallas',
    'Miami, Ohio',
    'May',
    'June',
  ];
  expect(linesOf(text, { names })).toEqual([line]);
});

test('of two scores on a line, the second is never taken for the first', () => {
  expect(linesOf('Owls 3-1 Foxes 1-0')).toEqual([expect.stringMatching(/^Row 1: .*3–1 1–0/)]);
  expect(linesOf('Owls 94-88 Foxes (40-45)', { sport: 'college-basketball' })).toEqual([
    'Owls/Foxes 94-88',
  ]);
  expect(linesOf('Owls 2-0 Foxes 6-4 6-2', { sport: 'tennis' })).toEqual(['Owls/Foxes 6-4 6-2']);
});

test('with no known names, a number that ends a name is not made a score', () => {
  expect(linesOf('Schalke 04 v Mainz 05\nTeam 1 v Team 2\nClass 4 v Year 5', ADDING)).toEqual([
    'Schalke 04/Mainz 05',
    'Team 1/Team 2',
    'Class 4/Year 5',
  ]);
});

test('lines name the round and the date of the matches under them', () => {
  const { lines, problems, warnings } = read(`Spring league

## Round 1 – 14 September 2024
Owls 2-0 Foxes
Bye: Bears
Sunday 15 September 2024
Bears v Wolves

Week 2
Foxes v Bears; Wolves v Owls
Derby day:
Owls v Bears`);
  expect(problems).toEqual([]);
  expect(lines).toEqual([
    '1 2024-09-14 Owls/Foxes 2-0',
    '1 2024-09-15 Bears/Wolves',
    '2 Week 2 Foxes/Bears',
    '2 Week 2 Wolves/Owls',
    'Derby day Owls/Bears',
  ]);
  expect(warnings).toEqual(['Row 1: “Spring league” is not a match, and is left out.']);
});

test('a line that is no match stops the schedule, unless it is a title', () => {
  expect(linesOf('Owls v Foxes\nBears and Wolves')[0]).toMatch(
    /^Row 2: “Bears and Wolves” is not a match/,
  );
  expect(linesOf('Bears and Wolves\nOwls v Foxes')[0]).toMatch(/^Row 1: /);
  expect(linesOf('Owls v Foxse')).toEqual([
    'Row 1: “Foxse” is not one of the teams. The nearest is “Foxes”.',
  ]);
  expect(linesOf('Owls 3 v Foxes')[0]).toMatch(/^Row 1: “Owls 3” is not one/);
});

test('sets are read whole, and turned round for the Visitors', () => {
  expect(
    linesOf('Owls 7-6(4) 3-6 6-4 Foxes\nOwls at Foxes 6-3, 7-6(2)', { sport: 'tennis' }),
  ).toEqual(['Owls/Foxes 7-6(4) 3-6 6-4', 'Foxes/Owls 3-6, 6-7(2)']);
});
