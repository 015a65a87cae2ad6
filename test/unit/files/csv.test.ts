import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { nameKey, tidyName } from '../../../src-shared/base/name';
import { makeCsv } from '../../../src-shared/files/csv/csv';
import { CSV_STYLES } from '../../../src-shared/files/csv/csv-style';
import { parseColour } from '../../../src-shared/files/team-list/colour';
import { teamFromList } from '../../../src-shared/files/team-list/listed-team';
import { parseTable } from '../../../src-shared/files/table/table';
import { makeTeamsCsv } from '../../../src-shared/files/team-list/team-csv';
import { parseTeamFile } from '../../../src-shared/files/team-list/team-list';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { allStyles } from '../../../src-shared/sports/core/catalogue';
import type { SettingField } from '../../../src-shared/sports/core/settings';
import { newTeam } from '../../../src-shared/teams/team';
import { SPORTS } from '../../fixtures/sports';

test('formulas stay text, and numbers stay numbers', () => {
  expect(makeCsv([['=1+1', '+a', '-b', '@c', 'x;=1', -3, null, 'é']])).toBe(
    '\ufeff"\'=1+1","\'+a","\'-b","\'@c","x;=1",-3,,é\r\n',
  );
});

test('with semicolons, only numbers get a decimal comma', () => {
  const row = ['1.5', 1.5, -0.25, 1.125, 1850, 'a,=1', '-b', null, 'a;b'];
  expect(makeCsv([row], CSV_STYLES.semicolons)).toBe(
    '\ufeff1.5;1,5;-0,25;1,1250;1850;"a,=1";"\'-b";;"a;b"\r\n',
  );
  expect(makeCsv([['a', -1.5]], CSV_STYLES['semicolons-point'])).toBe('\ufeffa;-1.5\r\n');
});

test('the table reader agrees with Papa Parse on well-formed CSV', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a ,;"\n') }).map((text) => `${text}z`);
  fc.assert(
    fc.property(fc.array(fc.array(cell, { minLength: 1 })), (rows) => {
      const text = Papa.unparse(rows, { newline: '\n' });
      expect(parseTable(text, ',').map((row) => row.cells)).toEqual(rows);
    }),
  );
});

test.each([
  ['#C00', '#cc0000'],
  ['23477E', '#23477e'],
  ['Sky Blue', '#5aa7dc'],
  ['rgb(1, 2, 255)', '#0102ff'],
  ['constructor', undefined],
  ['rgb(1, 2, 256)', undefined],
])('the colour %s', (text, hex) => {
  const colour = parseColour(text);
  expect(colour.ok ? colour.value : undefined).toBe(hex);
});

const AWKWARD = [
  '=1+1',
  "'=1",
  '="x"',
  '__proto__',
  'name',
  'Total',
  '1. A',
  '"A',
  'a;b',
  'NA',
  '-',
  '---',
  '007',
  'sep=;',
];
const text = (maxLength: number) =>
  fc
    .oneof(
      fc.string({ maxLength }),
      fc.string({ unit: 'grapheme-composite', maxLength: maxLength / 2 }),
      fc.constantFrom(...AWKWARD.filter((word) => word.length <= maxLength)),
    )
    .map(tidyName)
    .filter((name) => name !== '' && [...name].length <= maxLength);

function valueOf(field: SettingField) {
  if (field.kind === 'faces') return fc.subarray([...'123456']).map((faces) => faces.join(''));
  if (field.kind === 'number') return fc.integer({ min: field.least, max: field.most });
  if (field.kind === 'flag') return fc.boolean();
  return fc.constantFrom(...field.options.map((option) => option.value));
}

const some = <T>(entries: [string, fc.Arbitrary<T>][]) =>
  fc.record(Object.fromEntries(entries), { requiredKeys: [] });

const team = fc.record({
  id: fc.constant('id'),
  name: text(80),
  short: text(4),
  colour: fc.stringMatching(/^#[0-9a-f]{6}$/),
  style: fc.constantFrom(null, ...allStyles(BUILT_IN_SPORTS).map(({ id }) => id)),
  handicaps: some(
    SPORTS.map((sport) => [
      sport.id,
      some(sport.handicap.fields.map((field) => [field.key, valueOf(field)])).filter(
        (settings) => Object.keys(settings).length > 0,
      ),
    ]),
  ),
});

test('an exported list imports back unchanged, in any style and sport', async () => {
  const styles = fc.constantFrom(...Object.values(CSV_STYLES));
  const teams = fc.uniqueArray(team, { minLength: 1, selector: ({ name }) => nameKey(name) });
  await fc.assert(
    fc.asyncProperty(teams, fc.constantFrom(...SPORTS), styles, async (exported, sport, style) => {
      const list = await parseTeamFile(
        Buffer.from(makeTeamsCsv(exported, BUILT_IN_SPORTS, style)),
        {
          chosen: sport,
          catalogue: BUILT_IN_SPORTS,
        },
      );
      expect([...list.problems, ...list.warnings]).toEqual([]);
      expect(list.teams.map((listed) => teamFromList(listed, 'id'))).toEqual(exported);
    }),
    { numRuns: 300 },
  );
});

test.each(Object.entries(CSV_STYLES))('ratings read back from %s', async (_, style) => {
  const rating = fc.integer({ min: -2_000_000, max: 2_000_000 }).map((n) => n / 1000);
  const ratings = fc.array(fc.oneof(rating, fc.constantFrom(1.125, 1e-7)), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(ratings, async (given) => {
      const teams = given.map((tennis, n) => newTeam('id', `T${n}`, { ratings: { tennis } }));
      const list = await parseTeamFile(Buffer.from(makeTeamsCsv(teams, BUILT_IN_SPORTS, style)), {
        chosen: SPORTS[0]!,
        catalogue: BUILT_IN_SPORTS,
      });
      expect(list.teams.map((listed) => listed.ratings?.tennis)).toEqual(given);
    }),
  );
});
