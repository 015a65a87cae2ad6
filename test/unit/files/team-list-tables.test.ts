import { describe, expect, test } from 'vitest';
import type { ListOptions } from '../../../src-shared/files/team-list/options';
import { parseSeed } from '../../../src-shared/files/team-list/seed-cell';
import { makeTeamsCsv } from '../../../src-shared/files/team-list/team-csv';
import { parseTeamFile, parseTeamList } from '../../../src-shared/files/team-list/team-list';
import { makeRemark } from '../../../src-shared/files/text/remark';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { formatRating } from '../../../src-shared/teams/rating';
import { newTeam } from '../../../src-shared/teams/team';
import { sportById, SPORTS } from '../../fixtures/sports';
import { xlsx } from './xlsx';

/** Tables in the shapes that sports sites export. All the names and figures are invented. */

const sport = sportById('college-basketball');
const sports = { chosen: sport, catalogue: BUILT_IN_SPORTS };
const read = (text: string, options?: ListOptions) =>
  parseTeamList(text.replaceAll(' / ', '\n'), sports, options);
const problems = (text: string, options?: ListOptions) =>
  read(text, options).problems.map(makeRemark);
const warnings = (text: string, options?: ListOptions) =>
  read(text, options).warnings.map(makeRemark);

/** Each team as "name seed region group rating", without what it lacks. */
function teams(text: string, options?: ListOptions) {
  expect(problems(text, options)).toEqual([]);
  return read(text, options)
    .teams.map(({ name, seed, region, group, ratings: { [sport.id]: rating } }) =>
      [name, seed, region, group, rating === undefined ? null : formatRating(rating)]
        .filter((part) => part !== null)
        .join(' '),
    )
    .join(', ');
}

describe('headings', () => {
  test.each([
    ['team_id,team_name,team_seed,team_region,team_rating', 'prefixed'],
    ['TeamID,TeamName,TourneySeed,TourneyRegion,PowerRating', 'run together'],
    ['Id,Tm,Sd,Reg,Rtg', 'abbreviated'],
    ['No,Outfit,Playoff seed,Bracket region,Our Elo', 'partly unknown'],
  ])('%s (%s)', (header) => {
    expect(teams(`${header} / 7,Owls,2,East,70.5 / 8,Bears,1,West,88 / 9,Foxes,1,East,91`)).toBe(
      'Bears 1 West 88, Foxes 1 East 91, Owls 2 East 70.5',
    );
  });

  test.each([
    ['Mascot,GP,HR / Owls,50,2 / Bears,50,1 / Foxes,52,3', 'Owls, Bears, Foxes'],
    ['Code,Lg,Outfit,Since / OW,AL,Owls,1950 / BE,AL,Bears,1950', 'Owls, Bears'],
    ['Rank,Country,Pts / 2,Peru,9 / 1,Chad,12', 'Chad 1, Peru 2'],
    ['first,last,town / Ann,Lee,Ely / Bo,Ray,Rye', 'Ann Lee, Bo Ray'],
    ['player_id,name_first,name_last / 1,Ann,Lee / 2,Bo,Ray', 'Ann Lee, Bo Ray'],
    ['Team #,Team / 14,Owls / 15,Bears', 'Owls, Bears'],
    ['Team,Pool / Owls,a / Bears,A / Foxes,A / Elks,B', 'Owls A, Bears A, Foxes A, Elks B'],
    [
      ',,All,All / Rk,School,W,Tm. / 1,Owls,9,800 / ,,All,All / Rk,School,W,Tm. / 2,Bears,8,790',
      'Owls 1, Bears 2',
    ],
    ['Rk,Team,SRS / 1,Owls,4.5 / 2,Bears,-4.5 / ,League Average,0.0', 'Owls 1 4.5, Bears 2 −4.5'],
    ['Rank,Team,team_seed / 1,Owls,2 / 2,Bears,1', 'Bears 1, Owls 2'],
    ['Rank,Team,NCAA seed / 1,Owls, / 2,Bears,1', 'Owls 1, Bears 2'],
  ])('%s', (text, wanted) => {
    expect(teams(text)).toBe(wanted);
  });

  test.each([
    'Team,First,Last / Owls,Ann,Lee / Bears,Bo,Ray',
    'Team,Conf Rank,Prev Seed,Off Rating / Owls,2,2,99.5 / Bears,1,1,101.5',
    'Team,Elo rank,World rank / Owls,1,9 / Bears,2,3',
    'Team,SD,Power,Reg,Age group / Owls,1.5,high,yes,U9 / Bears,2.5,low,no,U11',
    'Owls,none / Bears,123',
  ])('%s is only two names', (text) => {
    expect(teams(text)).toBe('Owls, Bears');
  });

  test.each([
    ['Stars,red / Owls,blue', 'Stars, Owls'],
    ['Owls,unknown / Bears,1950 / Foxes,1961', 'Owls, Bears, Foxes'],
    ['Owls,red / Bears,#123456 / Foxes,#654321', 'Owls, Bears, Foxes'],
    ['T1,red / T2,blue', 'T1, T2'],
    ['Owls,none / Bears,12 / Foxes,123', 'Owls, Bears, Foxes'],
    ['Owls, 91.5 / Bears, 88', 'Owls 91.5, Bears 88'],
  ])('%s has no header', (text, wanted) => {
    expect(teams(text)).toBe(wanted);
  });

  test('a header alone has no teams', () => {
    expect(problems('Rk,Tm,Elo')).toEqual(['This list has no teams.']);
  });

  test('real statistics are not taken for handicaps', () => {
    const list = read('Team,Walks,Turnovers,baseball walks / Owls,512,19,2');
    expect(list.problems).toEqual([]);
    expect(list.teams[0]?.handicaps).toEqual({ baseball: { walks: 2 } });
  });

  test.each([
    ['name,seed,Seed / A,1,2', '“seed” (column 2) is read as the seed, and not “Seed” (column 3).'],
    ['name,Elo,SRS / A,1500,2', '“Elo” is read as the rating, and not “SRS”.'],
    ['name,Playoff seed / A,1', '“Playoff seed” is read as the seed.'],
    ['name,Conf rank / A,1', 'The seed may be in “Conf rank”, which is ignored.'],
    ['name,Site / A,Midwest', 'The region may be in “Site”, which is ignored.'],
    [
      'Mascot,Seed / A,1',
      'No column is headed “name”, “team” or “player”, so “Mascot” is read as the name.',
    ],
  ])('%s is not guessed silently', (text, warning) => {
    expect(read(text).warnings).toMatchObject([{ text: warning, remedy: { kind: 'column' } }]);
  });

  test('a column that only repeats another needs no remark', () => {
    expect(warnings('Team,Seed,Team / Owls,1,Owls')).toEqual([]);
  });

  const stats = (count: number) => Array.from({ length: count }, (_, index) => `s${index}`).join();
  const sevens = (count: number) => Array(count).fill(7).join();

  test('a wide table is read to its end, and hides no likely column', () => {
    const text = `${stats(600)},Team,Seed,Last rank,Home region,Def rating,Zone / ${sevens(600)},Owls,2,1,A,9.5,X / ${sevens(600)},Bears,1,2,B,8.5,Y`;
    expect(teams(text)).toBe('Bears 1, Owls 2');
    const decided = { columns: [{ holds: { kind: 'seed' }, column: 'Seed' }] } as const;
    for (const told of [warnings(text), warnings(text, decided)]) {
      for (const heading of ['Last rank', 'Home region', 'Def rating', 'Zone', 'and others'])
        expect(told.join()).toContain(heading);
    }
    expect(problems(`name,${stats(4096)} / Owls,${sevens(4096)}`)).toEqual([
      'A list can have at most 4,096 columns.',
    ]);
  });
});

describe('seeds', () => {
  test.each([
    ...['#3', 'No. 3', '(3)', '[3]', '3rd', '03', '3.0', 'Seed 3', '3 seed'].map(
      (text) => [text, null, null] as const,
    ),
    ...['T-3', 'T3', '=3', '3=', '3T', 'T-3rd'].map((text) => [text, 'tie', null] as const),
    ['3a', 'a', null],
    ['(3B)', 'b', null],
    ['W03', null, 'W'],
    ['X03a', 'a', 'X'],
    ['East 3', null, 'East'],
    ['South West #3b', 'b', 'South West'],
    ['East No. 3', null, 'East'],
    ['3 (Texas)', null, 'Texas'],
  ])('%s is 3', (text, mark, region) => {
    expect(parseSeed(text)).toEqual({ ok: true, value: { number: 3, mark, region } });
  });

  test.each(['0', '-3', '1.5', '3-4', '3-Jan', 'Jan 3', 'first', '3c'])('%s is not one', (text) => {
    expect(parseSeed(text).ok).toBe(false);
  });

  test.each([
    ['name,rank / A,1 / B,2 / C,2 / D,4', 'A 1, B 2, C 3, D 4'],
    ['name,rank / D,4 / C,T-2 / B,=2 / A,1', 'A 1, C 2, B 3, D 4'],
    ['name,seed / A,1 / B,2 / C,1 / D,2 / E,1 / F,2', 'A 1, C 2, E 3, B 4, D 5, F 6'],
    ['name,seed,region / A,1,E / B,2,W / C,2,E', 'A 1 E, B 2 W, C 3 E'],
    ['name,seed / A,1 / B,2a / C,2 / D,2b / E,1', 'A 1, E 2, B 3, D 3, C 4'],
    ['name,seed / A,WC / B,1 / C,NR', 'B 1, A, C'],
    ['name,seed / A,W02 / B,W01 / C,X02a / D,X02b / E,X01', 'B 1 W, E 1 X, A 2 W, C 2 X, D 2 X'],
    ['name,seed,region / A,W01,East / B,X01,West', 'A 1 East, B 1 West'],
    ['name,seed,group / A,C2,C / B,C1,C / D,D1,D', 'B 1 C, D 2 D, A 3 C'],
    ['name,rank,region / A,1,E / B,T2,E / C,T2,E / D,1,W', 'A 1 E, D 1 W, B 2 E, C 3 E'],
    ['1. A / T-2. B / T-2. C / 4. D', 'A 1, B 2, C 3, D 4'],
    ['1 A / =2 B / =2 C / 4 D', 'A 1, B 2, C 3, D 4'],
    ['1) A / 2a) B / 2b) C', 'A 1, B 2, C 2'],
    ['1a Lions / 1b Tigers / T1 Stars', '1a Lions, 1b Tigers, T1 Stars'],
  ])('%s', (text, wanted) => {
    expect(teams(text)).toBe(wanted);
  });

  test('a tie gets one warning, unless it is marked', () => {
    expect(warnings('name,seed / A,1 / B,1 / C,1')).toEqual([
      'Row 3: Seed 1 is also in row 2. Teams with the same seed keep the order of the list.',
    ]);
    expect(warnings('name,seed / A,T1 / B,T1')).toEqual([]);
  });

  test('a region in only some seeds is a mistake', () => {
    expect(problems('name,seed / A,1 / B,Court 2')).toEqual([
      'Row 3: A seed is a whole number from 1, not “Court 2”.',
    ]);
  });
});

describe('ratings', () => {
  test.each([
    ['name;rating / A;91,5 / B;-2 / C;', 'A 91.5, B −2, C'],
    ['name,rating / A,"91,5" / B,n/a', 'A 91.5, B'],
    ['name;elo / A;1.850 / B;1.720,5', 'A 1850, B 1720.5'],
    ['name;rating / A;1,850 / B;0,75', 'A 1.85, B 0.75'],
    ['name,rating / A,1.850 / B,21.125', 'A 1.85, B 21.13'],
    ['name,stars / A,5 / B,★★', 'A ★★★★★, B ★★'],
    ['name,rating / A,*** / B,4', 'A ★★★, B 4'],
  ])('%s', (text, wanted) => {
    expect(teams(text)).toBe(wanted);
  });

  test('one that is not a number names its row, and stops the list if ratings are used', () => {
    const text = 'name,rating / A,90 / B,9O';
    const told = ['Row 3: A rating is a number or 1 to 5 stars, not “9O”.'];
    expect(problems(text)).toEqual(told);
    expect(teams(text, { ratingsUnused: true })).toBe('A 90, B');
    expect(warnings(text, { ratingsUnused: true })).toEqual(told);
  });

  test('a column that could be read two ways is asked about once', () => {
    const text = 'name\telo / A\t985 / B\t1,850 / C\t1,720';
    expect(read(text).problems).toMatchObject([{ row: 3, remedy: { kind: 'decimal-mark' } }]);
    expect(teams(text, { decimalMark: '.' })).toBe('A 985, B 1850, C 1720');
    expect(teams(text, { decimalMark: ',' })).toBe('A 985, B 1.85, C 1.72');
  });

  test('a heading may name its sport', () => {
    const list = read('name,Rating,Tennis Elo,Rating (baseball) / A,90,1900,**');
    expect(list.warnings).toEqual([]);
    expect(list.teams[0]?.ratings).toEqual({
      [sport.id]: 90,
      tennis: 1900,
      baseball: { stars: 2 },
    });
  });

  test.each(SPORTS)('an export reads back under $id, with groups and play-ins', (chosen) => {
    const ratings = [1.234, -1.234, 0, 1850, { stars: 3 }, 1e-7];
    const exported = ratings.map((rating, index) => ({
      ...newTeam('id', `T${index}`, { ratings: { tennis: rating, baseball: index } }),
      seed: Math.min(index + 1, 5),
      group: 'AB'[index % 2]!,
    }));
    const list = parseTeamList(makeTeamsCsv(exported, BUILT_IN_SPORTS), { ...sports, chosen });
    expect([...list.problems, ...list.warnings]).toEqual([]);
    const details = ({ ratings, seed, group }: (typeof exported | typeof list.teams)[number]) => [
      ratings,
      seed,
      group,
    ];
    expect(list.teams.map(details)).toEqual(exported.map(details));
  });
});

describe('what a person says', () => {
  const rating = { kind: 'rating', sport } as const;
  const TABLE = 'Team,Nick,Seed,W,W / Ely,Owls,2,9,4 / Rye,Bears,1,8,3';

  test('columns go by heading or by number, and one may be left out', () => {
    const columns = [
      { holds: { kind: 'name' }, column: 'nick' },
      { holds: { kind: 'seed' }, column: null },
      { holds: rating, column: '5' },
    ] as const;
    expect(teams(TABLE, { columns })).toBe('Owls 4, Bears 3');
    expect(teams('Owls,1850 / Bears,1700', { columns: [{ holds: rating, column: 1 }] })).toBe(
      'Owls 1850, Bears 1700',
    );
  });

  test('naming a heading, or its row, shows where the header is', () => {
    const text = 'Town,Mascot / Ely,Owls / Rye,Bears';
    const columns = [{ holds: { kind: 'name' }, column: 'Mascot' }] as const;
    expect(teams(text, { columns })).toBe('Owls, Bears');
    expect(teams(text, { headerRow: 1 })).toBe('Ely, Rye');
    expect(teams('Club,x / Owls,y', { headerRow: null })).toBe('Club, Owls');
  });

  test.each([
    ['Elo', /^No column is headed “Elo”. The headings are “Team”, “Nick”/],
    ['W', /^Columns 4 and 5 are headed “W”. Give the number of one/],
    ['9', /^There is no column 9: the list has 5/],
  ])('the column %s cannot be found', (column, message) => {
    expect(problems(TABLE, { columns: [{ holds: rating, column }] })).toEqual([
      expect.stringMatching(message),
    ]);
  });

  const FORECASTS = [
    ['gender', 'forecast_date', 'odds', 'team_name', 'team_rating'],
    ...['mens', 'womens'].flatMap((gender, g) =>
      ['03-14', '03-12'].flatMap((date, d) =>
        ['Owls', 'Bears', 'Foxes'].map((name, n) => [
          gender,
          date,
          `0.${g}${d}${n}`,
          name,
          `1${g}${d}${n}`,
        ]),
      ),
    ),
  ];
  const forecasts = FORECASTS.join('\n');
  const where = [
    { column: 'Gender', value: 'WOMENS' },
    { column: 'forecast_date', value: '03-12' },
  ];

  test('names that repeat are one problem, which says what tells them apart', () => {
    expect(problems(forecasts)).toEqual([
      'Names repeat, such as “Owls” in rows 2 and 5. Their rows differ in “gender” and “forecast_date”: keep only one value of each.',
    ]);
    expect(problems(forecasts, { where: where.slice(0, 1) })).toEqual([
      expect.stringContaining('differ in “forecast_date”:'),
    ]);
    expect(problems('name,town / Owls,Ely / Bears,Ely / Foxes,Rye / owls,Rye')).toEqual([
      'Row 5: Duplicate name: “owls” is also in row 2.',
    ]);
  });

  test('only the rows wanted are kept, in text and in a workbook', async () => {
    expect(teams(forecasts, { where })).toBe('Owls 1110, Bears 1111, Foxes 1112');
    const workbook = await parseTeamFile(xlsx({ Teams: FORECASTS }), sports, { where });
    expect(workbook.teams).toEqual(read(forecasts, { where }).teams);
    const either = ['Owls', 'Foxes'].map((value) => ({ column: 'team_name', value }));
    expect(teams(forecasts, { where: [...where, ...either] })).toBe('Owls 1110, Foxes 1112');
  });

  test('a filter that cannot be met says why', () => {
    expect(problems(forecasts, { where: [{ column: 'gender', value: 'men' }] })).toEqual([
      'No row has “men” in “gender”, which holds “mens” and “womens”.',
    ]);
    expect(problems('Owls / Bears', { where })).toEqual([
      'This list has only names, and no columns to choose from.',
    ]);
  });

  test('the limit on teams counts the rows that are kept', () => {
    const table = (rows: number) =>
      `name,year\n${Array.from({ length: rows }, (_, n) => `T${n},${n >> 1}`).join('\n')}`;
    expect(teams(table(6000), { where: [{ column: 'year', value: '2999' }] })).toBe('T5998, T5999');
    expect(problems(table(6000))).toEqual(['A list can have at most 4,096 teams.']);
    expect(problems(table(100_001))).toEqual(['A table can have at most 100,000 rows.']);
  });
});
