import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import {
  parseTeamFile,
  parseTeamList,
  type TeamList,
} from '../../../src-shared/files/team-list/team-list';
import { parseEncoding } from '../../../src-shared/files/text/encoding';
import { makeRemark } from '../../../src-shared/files/text/remark';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { sportById } from '../../fixtures/sports';

const sport = sportById('college-basketball');
const sports = { chosen: sport, catalogue: BUILT_IN_SPORTS };
const read = (text: string) => parseTeamList(text, sports);
const names = (list: TeamList) => list.teams.map((team) => team.name);
const faces = (list: TeamList) => list.teams.map((team) => team.handicaps[sport.id]?.rerolls);
const problems = (text: string) => read(text).problems.map(makeRemark);
const warnings = (text: string) => read(text).warnings.map(makeRemark);

const NAMES = ['Owls', 'Miami, Ohio', '76ers', 'Škoda’s Zürich'];
const FACES = ['123', '12', '', '1234'];
const CLEAN =
  'name,seed,rerolls\n76ers,3,none\nOwls,1,123\n"Miami, Ohio",2,12\nŠkoda’s Zürich,4,1234\n';

describe('tables', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      'Windows line ends': CLEAN.replaceAll('\n', '\r\n'),
      'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'a title': `Spring Cup,,\n,,\n${CLEAN}`,
      'a title that is a heading': `Teams\n${CLEAN}`,
      'details above': `Exported:,2025-03-01\nTeam:,All\n\n${CLEAN}`,
      'blank rows': CLEAN.replaceAll('\n', '\n , ,\n\n'),
      'a code fence': `\`\`\`csv\n${CLEAN}\`\`\``,
      'a row of totals': `${CLEAN}Total,10,1369`,
      'a row of dashes': CLEAN.replace('\n', '\n,-,-\n'),
      'a column with no heading': CLEAN.replace('\n', ',\n').replace('none', 'none,late'),
      'numbered names':
        'name;rerolls\n1. Owls;123\n2. Miami, Ohio;12;x\n3.76ers;no\n4. Škoda’s Zürich;1234',
      'a repeated header': CLEAN.replace('Owls', 'name,seed,rerolls\nOwls'),
      'no header': CLEAN.slice(CLEAN.indexOf('\n') + 1),
      'no header, seeds first':
        '2\tMiami, Ohio\t12\n1\tOwls\t123\n3\t76ers\tnone\n4\tŠkoda’s Zürich\t1234',
      'no quotes round a name': CLEAN.replaceAll('"', ''),
      'no quotes round faces': CLEAN.replace('1,123', '1,1,2,3'),
      semicolons:
        'sep=;\nRe-roll faces;TEAM \n1,2,3;Owls\n1 2;Miami, Ohio\n0;76ers\n1-4;Škoda’s Zürich',
      'spaces and an unknown column':
        'Player , Coach, Re-rolls\n Owls , Ann, "1,2,3"\n"Miami, Ohio" , , 12.0\n76ers, Bo, -\nŠkoda’s  Zürich, Cy, 4321',
      Markdown:
        '| Team | Rerolls |\n|---|---|\n| Owls | 123 |\n| Miami, Ohio | 12 |\n| 76ers | none |\n| Škoda’s Zürich | 1234 |',
    }),
  )('%s gives the same teams', (_, text) => {
    const list = read(text);
    expect(list.problems).toEqual([]);
    expect(names(list)).toEqual(NAMES);
    expect(faces(list)).toEqual(FACES);
  });

  test('reads every column', () => {
    const text =
      'Color,Abbr,Team,Head start,Tennis start,Return,Style,Region\nNavy blue,OWL,Owls,+5,2,1,Club,East';
    expect(read(text).teams).toEqual([
      {
        row: 2,
        place: 1,
        name: 'Owls',
        seed: null,
        region: 'East',
        group: null,
        ratings: {},
        colour: '#23477e',
        short: 'OWL',
        style: 'club',
        handicaps: { 'college-basketball': { start: 5 }, tennis: { start: 2, return: 1 } },
      },
    ]);
  });

  test('joins first and last names', () => {
    expect(names(read('Last name,First name\nLee,Ann\nRay,Bo'))).toEqual(['Ann Lee', 'Bo Ray']);
  });

  test('says what it leaves out', () => {
    expect(warnings('Our cup\nname,coach,colour\nOwls,Ann,sparkly')).toEqual([
      'Row 1: “Our cup” is taken as a title, not a team.',
      'Row 2: The column “coach” is ignored.',
      'Row 3: “sparkly” is not a colour, like #23477e or navy. The team gets one of its own.',
    ]);
  });
});

describe('one name a line', () => {
  const lines = (make: (name: string, seed: number) => string) =>
    NAMES.map((name, index) => make(name, index + 1));

  test.each(
    Object.entries({
      plain: NAMES,
      headed: ['Team', ...NAMES],
      'titled and headed': ['Spring Cup', '', 'Name', ...NAMES],
      titled: ['Spring Cup 2025', '', ...NAMES],
      'a gap after the first name': NAMES.toSpliced(1, 0, ''),
      quoted: lines((name) => `"${name}"`),
      'an index column': [',name', ...lines((name, seed) => `${seed - 1},"${name}"`)],
      'an index column, with tabs': ['\tname', ...lines((name, seed) => `${seed - 1}\t${name}`)],
      'numbered without spaces': lines((name, seed) => `${seed}.${name}`),
      'empty columns': lines((name) => `"${name}",,`),
      numbered: lines((name, seed) => `${seed}. ${name}`),
      'numbered under a title': ['Ours', ...lines((name, seed) => `${seed}) ${name}`)],
      'numbered backwards': lines((name, seed) => `#${seed} ${name}`).reverse(),
      'numbered with tabs': lines((name, seed) => `${seed}.\t${name}`),
      bulleted: ['Playing:', ...lines((name) => `• ${name}`)],
    }),
  )('%s', (_, written) => {
    const list = read(written.join('\n'));
    expect(list.problems).toEqual([]);
    expect(names(list)).toEqual(NAMES);
  });

  test.each([
    [['Miami, Ohio', 'Miami, Florida']],
    [['Smith, Ann', 'Green, Bo', 'Lee, Cy']],
    [['1. FC Köln', 'Owls', 'Bears']],
    [['1860 Munich', '1899 Hoffenheim', '49ers']],
    [['Team A', 'Team B', 'Player 1']],
    [['Owls', 'Name', 'Bears']],
    [['Justice League', 'The Players', 'Owls']],
    [['Bracket Busters', 'Owls', 'Bears']],
    [['Tournament Tigers', 'Owls', 'Bears']],
    [['No, Thanks', 'Side, Show', 'Owls']],
    [['Owls', 'Club', 'Bears', 'Foxes']],
    [['The "Big" Owls', '"Little" Bears']],
    [['<img src=x onerror=alert(1)>', '=1+1', '__proto__', 'BYE', '../x', 'null', 'Total']],
  ])('keeps %j as written', (written) => {
    expect(names(read(written.join('\n')))).toEqual(written);
    expect(names(read(['name', ...written].join('\n')))).toEqual(written);
  });

  test.each([
    '7B class list',
    'Spring Cup 2026',
    '2026 Family League',
    'Office Tournament',
    'List of players',
  ])('takes %j for a title, even with no blank line under it', (title) => {
    expect(names(read(`${title}\nOwls\nBears`))).toEqual(['Owls', 'Bears']);
    expect(warnings(`${title}\nOwls\nBears`)).toEqual([expect.stringMatching(/taken as a title/)]);
  });

  test('a doubtful first line gets a warning', () => {
    expect(warnings('Spring Cup\nOwls\nBears')).toEqual([expect.stringMatching(/taken as a team/)]);
    expect(warnings('School\nOwls\nBears')).toEqual([expect.stringMatching(/taken as a heading/)]);
  });

  test('a heading for names alone keeps commas in them', () => {
    expect(names(read('Name\nLee,Ann\nLee,Bo'))).toEqual(['Lee,Ann', 'Lee,Bo']);
  });

  test('a single line of names is a list', () => {
    expect(names(read('Owls, Bears, 76ers'))).toEqual(['Owls', 'Bears', '76ers']);
  });
});

describe('seeds', () => {
  test('teams without one take the places left free', () => {
    expect(names(read('name,seed\nA,\nB,3\nC,1\nD,'))).toEqual(['C', 'A', 'B', 'D']);
    expect(names(read('name,seed\nA,\nB,30\nC,10'))).toEqual(['C', 'B', 'A']);
  });

  test('may count within regions, and two teams may share a line', () => {
    const list = read('name,region,seed\nA,East,1\nB,East,2a\nC,east,2b\nD,West,2\nE,West,1');
    expect(list).toMatchObject({ seeding: 'regional', problems: [] });
    expect(list.teams.map((team) => `${team.name} ${team.region}`)).toEqual([
      'A East',
      'E West',
      'B East',
      'C East',
      'D West',
    ]);
  });

  test('headings in a numbered list are regions', () => {
    const list = read('East:\n1. A\n2. B\n\nWest:\n1. C\n2. D');
    expect(list.teams.map((team) => `${team.name} ${team.region}`)).toEqual([
      'A East',
      'C West',
      'B East',
      'D West',
    ]);
  });
});

describe('problems name the row and the cause', () => {
  test.each([
    ['Owls\n\nBears\n owls', /^Row 4: Duplicate name: “owls” is also in row 1/],
    ['name,seed,region\nA,1,E\nB,1,W\nC,1,W\nD,1,W', /^Row 5: .* a play-in is for two/],
    ['name,seed\nA,1.5', /^Row 2: A seed is a whole number/],
    ['name,rerolls\nA,127', /^Row 2: .*face of 7/],
    ['name,start\nA,100', /^Row 2: .*0 to 99/],
    ['name,seed\n,1\nB,2', /^Row 2: The team needs a name/],
    [`A\n${'x'.repeat(81)}`, /^Row 2: .*81 characters/],
    ['seed,colour\n1,red', /^Row 1: No column is headed/],
    ['name,seed\n"A,1\nB,2', /^Row 2: The quote before “A” is never closed/],
    ['name,rerolls,seed\nA,1,2,3,1', /^Row 2: There are more cells than headings/],
    ['["Owls", "Bears"]', /^This is JSON/],
    ['name,seed\n', /^This list has no teams/],
    [' \n', /^This list has no teams/],
  ])('%j', (text, message) => {
    expect(problems(text)).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    '3-Jan',
    'Jan-03',
    '1/3/2025',
    '2025-01-03',
    '01.03.2025',
    '03. Jan',
    '1/2/03',
    '45231',
    '1月3日',
  ])('faces that became the date %s', (date) => {
    expect(problems(`name;rerolls\nOwls;${date}`)).toEqual([
      expect.stringMatching(/^Row 2: .* is a date/),
    ]);
  });

  test('the limits', async () => {
    const field = (count: number) =>
      Array.from({ length: count }, (_, n) => `Team ${n}`).join('\n');
    expect(read(field(4096)).teams).toHaveLength(4096);
    expect(problems(field(4097))).toEqual(['A list can have at most 4,096 teams.']);
    expect(problems(field(300_000))).toEqual(['A list can have at most 4,096 teams.']);
    const large = await parseTeamFile(new Uint8Array(5 * 1024 * 1024 + 1), sports);
    expect(large.problems.map(makeRemark)).toEqual(['A team list can be at most 5 MB.']);
  });

  test.each([',', ' ', '"', '\r', '\t', '(', ', ', '",', '1', 'a,', '\n', "'"])(
    'a megabyte of %j is dealt with',
    (filler) => {
      const list = read(`name\nx${filler.repeat(2 ** 20 / filler.length)}x`);
      expect(list.problems.length + list.teams.length).toBeGreaterThan(0);
    },
  );
});

describe('encodings', () => {
  const utf16 = Buffer.from(CLEAN, 'utf16le');
  test.each(
    Object.entries({
      'UTF-8': Buffer.from(CLEAN),
      'UTF-8 with a mark': Buffer.from(`\ufeff${CLEAN}`),
      'UTF-16 with a mark': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'big-endian UTF-16 with a mark': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      'UTF-16': utf16,
      'big-endian UTF-16': Buffer.from(utf16).swap16(),
      'Windows-1252': Buffer.from(CLEAN.replace('Š', '\x8a').replace('’', '\x92'), 'latin1'),
    }),
  )('%s', async (name, bytes) => {
    const { encodingAssumed = false, ...list } = await parseTeamFile(bytes, sports);
    expect(list).toEqual(read(CLEAN));
    expect(encodingAssumed).toBe(name === 'Windows-1252');
  });

  test.each([
    ['BMW\nAudi', 'utf8'],
    ['Owls\nJosé\n\0', 'utf8'],
    ['Owls\nJosé\n\x1a', 'latin1'],
    ['Owls\0\nBears!', 'utf8'],
    ['A\nB', 'utf16le'],
    ['鹿島アントラーズ\nСпартак\n', 'utf16le'],
  ] as const)('%j in %s needs no mark', async (text, encoding) => {
    expect(names(await parseTeamFile(Buffer.from(text, encoding), sports))).toEqual(
      names(read(text)),
    );
  });

  const SPARTAK = '\xd1\xef\xe0\xf0\xf2\xe0\xea';
  const inEncoding = (bytes: string, name: string) =>
    parseTeamFile(Buffer.from(bytes, 'latin1'), sports, { encoding: unwrap(parseEncoding(name)) });

  test.each([
    [SPARTAK, 'CP1251', 'Спартак'],
    ['\x93\x8c\x8b\x9e', 'shift_jis', '東京'],
    ['Zo\xeb', 'windows-1252', 'Zoë'],
    ['\xfe\xff\0B\0o', 'utf-16', 'Bo'],
  ])('%j is read in %s when that is named', async (bytes, name, team) => {
    const list = await inEncoding(bytes, name);
    expect(names(list)).toEqual([team]);
    expect(list.encodingAssumed).toBeUndefined();
  });

  test.each([
    [SPARTAK, 'utf-8', /not valid UTF-8/],
    ['\xef\xbb\xbfOwls', 'windows-1251', /marked as UTF-8, not windows-1251/],
  ])('%j is refused in %s', async (bytes, name, message) => {
    expect((await inEncoding(bytes, name)).problems[0]?.text).toMatch(message);
  });

  test.each(['klingon', '', 'iso-2022-kr'])('%j is not an encoding that can be named', (name) => {
    expect(parseEncoding(name).ok).toBe(false);
  });

  test.each([
    ['%PDF-1.7', /is a PDF/],
    ['\xd0\xcf\x11\xe0', /old \.xls/],
    ['\x01\x02\x03\x04\x05\x06\x07', /not text/],
    ['\xff\xfeA\x00B', /cut short/],
  ])('%j is refused', async (bytes, message) => {
    const list = await parseTeamFile(Buffer.from(bytes, 'latin1'), sports);
    expect(list.problems[0]?.text).toMatch(message);
  });
});

test('any input gives either problems or teams with distinct names', async () => {
  const piece = fc.oneof(
    fc.constantFrom(...'name seed rerolls region Owls 1 2 1. 123 none " , ; | red'.split(' ')),
    fc.constantFrom('\n', '\n', '\r', '\t', ' '),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const text = fc.array(piece, { size: 'medium' }).map((pieces) => Buffer.from(pieces.join('')));
  await fc.assert(
    fc.asyncProperty(fc.oneof(text, text, fc.uint8Array()), async (bytes) => {
      const list = await parseTeamFile(bytes, sports);
      expect(list.problems.length + list.teams.length).toBeGreaterThan(0);
      expect(new Set(names(list)).size).toBe(list.teams.length);
    }),
    { numRuns: 800 },
  );
});
