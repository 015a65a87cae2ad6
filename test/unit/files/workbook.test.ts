import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parseTeamFile, parseTeamList } from '../../../src-shared/files/team-list/team-list';
import { makeRemark } from '../../../src-shared/files/text/remark';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { sportById } from '../../fixtures/sports';
import { xlsx } from './xlsx';

const sports = { chosen: sportById('college-basketball'), catalogue: BUILT_IN_SPORTS };
const read = (bytes: Uint8Array) => parseTeamFile(bytes, sports);
const problems = async (bytes: Uint8Array) => (await read(bytes)).problems.map(makeRemark).join();

const ROWS = [
  ['Spring Cup'],
  [],
  [null, 'Team', 'Seed', 'Rerolls'],
  [null, 'Miami, Ohio', 2, 12],
  [null, 1860, 1, 'none'],
];
const { teams } = parseTeamList('\n\nname,seed,rerolls\n"Miami, Ohio",2,12\n1860,1,none', sports);

test('a workbook gives the same teams as the clean file', async () => {
  expect(await read(xlsx({ Teams: ROWS }))).toMatchObject({ teams, problems: [] });
});

test('the sheet with the teams is found', async () => {
  const list = await read(xlsx({ Empty: [], Notes: [['Bring dice']], Entry: ROWS }));
  expect(list.teams).toEqual(teams);
  expect(list.warnings[0]?.text).toBe('Only the sheet “Entry” is read.');
});

test('faces that became a date are named', async () => {
  const bytes = xlsx({
    Teams: [
      ['name', 'rerolls'],
      ['Owls', new Date('2025-01-03')],
    ],
  });
  expect(await problems(bytes)).toMatch(/^Row 2: “2025-01-03” is a date/);
});

test('an error in a cell is not taken for an empty cell', async () => {
  const text = (address: string, value: string) => `<c r="${address}" t="str"><v>${value}</v></c>`;
  const rows = `<row r="1">${text('A1', 'name')}${text('B1', 'seed')}</row>
    <row r="2">${text('A2', 'Owls')}<c r="B2" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>`;
  expect(await problems(xlsx({ Teams: rows }))).toMatch(/^Row 2: .*#DIV\/0!/);
});

test('another kind of zip file is refused', async () => {
  expect(await problems(zipSync({ 'content.xml': strToU8('<a/>') }))).toMatch(/not an \.xlsx/);
});

test('a zip bomb is refused, whatever size it declares', async () => {
  const bomb = Buffer.from(
    zipSync({ 'xl/workbook.xml': new Uint8Array(40 * 2 ** 20) }, { level: 1 }),
  );
  expect(await problems(bomb)).toMatch(/far more than a team list/);
  bomb.writeUInt32LE(100, 22);
  bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
  expect(await problems(bomb)).toMatch(/far more than a team list/);
});

test.each([
  '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
  '<row r="2000000000"></row>',
  '<row r="&#57;999999999"></row>',
])('a sheet that is small only on disk is refused: %s', async (rows) => {
  expect(await problems(xlsx({ Teams: rows }))).toMatch(/far more than a team list/);
});

test('many rows that each reach the last column are refused before they are read', async () => {
  const rows = '<row><c r="XFD1"/></row>'.repeat(50_000);
  expect(await problems(xlsx({ Teams: rows }))).toMatch(/far more than a team list/);
});

test('rows past the limit are never read, and blank ones do not count towards it', async () => {
  const rows = (count: number, value: (row: number) => string) =>
    Array.from({ length: count }, (_, index) => index + 1)
      .map((row) => `<row r="${row}"><c r="A${row}" t="str"><v>${value(row)}</v></c></row>`)
      .join('');
  const long = `${rows(5000, (row) => `Team ${row}`)}<row r="2000000000"></row>`;
  expect(await problems(xlsx({ Teams: long }))).toBe('A list can have at most 4,096 teams.');
  expect((await read(xlsx({ Log: long, Entry: ROWS }))).teams).toEqual(teams);
  const sparse = rows(5000, (row) => (row % 2500 === 0 ? `Team ${row}` : ''));
  expect((await read(xlsx({ Teams: sparse }))).teams).toHaveLength(2);
});

test('a truncated or altered workbook never gives other teams', async () => {
  const whole = xlsx({ Teams: ROWS });
  const place = fc.integer({ min: 4, max: whole.length - 1 });
  await fc.assert(
    fc.asyncProperty(place, fc.integer({ min: 1, max: 255 }), async (index, flip) => {
      expect(await problems(whole.slice(0, index))).toMatch(/damaged/);
      const altered = await read(whole.with(index, whole[index]! ^ flip));
      if (altered.problems.length === 0) expect(altered.teams).toEqual(teams);
    }),
    { numRuns: 200 },
  );
});
