import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../src-shared/base/limits';
import { makeCsv } from '../../../src-shared/files/csv/csv';
import { parseSchedule, parseScheduleFile } from '../../../src-shared/files/schedule/schedule';
import { contextOf, linesOf, NAMES, read, told } from './schedule';
import { xlsx } from './xlsx';

describe('headings', () => {
  test.each([
    'home,visitor\nOwls,Foxes',
    'Visitors;Home\r\nFoxes;Owls',
    'Away Team\tHome Team\nFoxes\tOwls',
    '| Host | Guest |\n|---|---|\n| Owls | Foxes |',
    'Spring league,,\n\nHomeTeam,AwayTeam,Referee\nOwls,Foxes,A Smith',
    'Heim;Gast\nOwls;Foxes',
    'Team 1,Team 2\nOwls,Foxes',
    'Хозяева,Гости\nOwls,Foxes',
    'Home,,Away\nOwls,v,Foxes',
    'Away,,Home\nFoxes,@,Owls',
    'Match\nOwls v Foxes',
    'Pitch,Fixture\nNorth,Foxes at Owls',
    'Team,Opponent,H/A\nFoxes,Owls,A',
    'Home,Away\nowls,(12) FOXES.',
    'Owls,Foxes',
    'Foxes\t@\tOwls',
    'Team,Opponent\nFoxes,@Owls',
    'Team,Opponent\nOwls,vs Foxes',
    'WTeam,LTeam,WLoc\nFoxes,Owls,A',
    'Month,Day,Home,Away\n9,14,Owls,Foxes',
  ])('%j', (text) => expect(linesOf(text)).toEqual(['Owls/Foxes']));

  test('football-data takes the full-time goals, and not the half-time ones', () => {
    const text = `Div,Date,Time,HomeTeam,AwayTeam,FTHG,FTAG,FTR,HTHG,HTAG,HS,AS
E0,11/08/23,20:00,Owls,Foxes,0,3,A,0,2,6,17
E0,19/08/23,15:00,Bears,Owls,,,,,,,
,,,,,,,,,,,`;
    expect(linesOf(text)).toEqual(['2023-08-11 Owls/Foxes 0-3', '2023-08-19 Bears/Owls']);
  });

  test('two PTS columns go with the teams beside them, the Visitors first', () => {
    const heading = 'Date,Start (ET),Visitor/Neutral,PTS,Home/Neutral,PTS,,,Attend.,Notes';
    const text = `${heading}
Tue Oct 24 2023,7:30p,Foxes,107,Owls,119,Box Score,,19842,
Playoffs,,,,,,,,,
${heading}
"Wed, Oct 25, 2023",7:00p,Owls,101,Bears,99,Box Score,2OT,18064,
Fri Oct 27 2023,7:00p,Wolves,,Bears,,,,,`;
    expect(linesOf(text, { sport: 'pro-basketball' })).toEqual([
      '2023-10-24 Owls/Foxes 119-107',
      '2023-10-25 Bears/Owls 99-101 2OT',
      '2023-10-27 Bears/Wolves',
    ]);
  });

  test('winners and losers are placed by the column of @ and N', () => {
    const text = `Week,Day,Date,Time,Winner/tie,,Loser/tie,,Pts,Pts,YdsW
1,Thu,2023-09-07,8:20PM,Foxes,@,Owls,boxscore,21,20,368
1,Sun,2023-09-10,1:00PM,Bears,,Wolves,boxscore,24,10,221
SuperBowl,Sun,2024-02-11,6:30PM,Owls,N,Bears,boxscore,27,24,455`;
    expect(linesOf(text, { sport: 'pro-football' })).toEqual([
      '1 Week 1 2023-09-07 Owls/Foxes 20-21',
      '1 Week 1 2023-09-10 Bears/Wolves 24-10',
      'SuperBowl 2024-02-11 Owls/Bears 27-24 N',
    ]);
  });

  test('a ground may be marked as neutral after its name', () => {
    const text = 'Home,Away,Location\nOwls,Foxes,Maui (neutral)\nBears,Wolves,Bear Hall';
    expect(linesOf(text)).toEqual(['Owls/Foxes N', 'Bears/Wolves']);
  });

  test('a gameday of dates is the date, and a location may be neutral', () => {
    const text = `season,week,gameday,away_team,away_score,home_team,home_score,location,result,total,overtime
2022,1,2022-09-08,Owls,31,Foxes,10,Home,-21,41,0
2023,2,2023-09-17,Foxes,17,Owls,20,Neutral,3,37,1`;
    const where = [{ column: 'season', value: '2023' }];
    expect(linesOf(text, { sport: 'pro-football', where })).toEqual([
      '2 Week 2 2023-09-17 Owls/Foxes 20-17 OT N',
    ]);
  });

  test.each([
    'Home,Away,Home,Away\nOwls,Foxes,3,1',
    'Home,Score,,Away\nOwls,3,1,Foxes',
    'Home,,,,Away\nOwls,3,-,1,Foxes',
    'Away,Home,Score (home),Score (away)\nFoxes,Owls,3,1',
    'Away,Home,Goals,Goals\nFoxes,Owls,1,3',
    'team1,team2,score1,score2\nOwls,Foxes,3.0,1.0',
    'Home,xG,Score,xG,Away\nOwls,0.3,3–1,1.9,Foxes',
    'Owls\t3\t1\tFoxes',
    'Owls,3,Foxes,1',
    'Owls, 3-1, Foxes',
  ])('scores in %j', (text) => expect(linesOf(text)).toEqual(['Owls/Foxes 3-1']));

  test('a table with no headings says how it was read', () => {
    const { lines, warnings } = read(
      '1,2024-09-14,Owls,Foxes,Top field\n1,2024-09-14,Bears,Wolves,Low field',
    );
    expect(lines).toEqual(['1 2024-09-14 Owls/Foxes', '1 2024-09-14 Bears/Wolves']);
    expect(warnings[0]).toBe(
      'There are no headings, so column 1 is read as Round, column 2 as Date, column 3 as Home and column 4 as Visitors.',
    );
  });

  test('teams called Team 1 and Team 2 are not taken for headings', () => {
    const text = 'Team 1,Team 2\nTeam 3,Team 4';
    const names = [1, 2, 3, 4].map((number) => `Team ${number}`);
    const expected = ['Team 1/Team 2', 'Team 3/Team 4'];
    expect(linesOf(text, { names })).toEqual(expected);
    expect(linesOf(text, { names: [], unknownTeams: 'add' })).toEqual(expected);
  });

  test('the person can say which column is which', () => {
    const text = 'Left,Right,When\nOwls,Foxes,soon';
    expect(linesOf(text, { columns: { home: 'Right', visitor: '1' } })).toEqual(['Foxes/Owls']);
    expect(linesOf(text, { columns: { home: 'Middle' } })[0]).toMatch(
      /No column is headed “Middle”/,
    );
    expect(linesOf('Home,Neutral\nOwls,no')[0]).toMatch(/No column is found for Visitors/);
    expect(linesOf('name,seed\nOwls,1\nFoxes,2')[0]).toMatch(
      /No column is found for Home or Visitors/,
    );
  });
});

describe('rounds and grounds', () => {
  const rounds = (...cells: string[]) =>
    linesOf(`round,home,away\n${cells.map((cell) => `${cell},Owls,Foxes`).join('\n')}`).map(
      (line) => line.replace(/ ?Owls\/Foxes/, ''),
    );

  test('numbers are kept, however they are written', () => {
    expect(rounds('Round 7', '2.0', 'R3', 'Week 0', '4. Spieltag', 'Round five')).toEqual([
      '7',
      '2',
      '3',
      '0 Week 0',
      '4 4. Spieltag',
      '5',
    ]);
  });

  test('a named round keeps its place among numbered ones', () => {
    expect(rounds('1', 'Derby day', '2', 'Round of 16')).toEqual([
      '1',
      '2 Derby day',
      '3 Round 2',
      'Round of 16',
    ]);
    expect(rounds('Regular season', 'Regular season')).toEqual(['', '']);
  });

  test('a round written once holds for the rows under it, and otherwise a blank has none', () => {
    expect(rounds('1', '', '2', '')).toEqual(['1', '1', '2', '2']);
    expect(rounds('1', '1', '', '2', 'TBD')).toEqual(['1', '1', 'No round', '2', 'No round']);
    expect(rounds('1', '#REF!')[0]).toMatch(/^Row 3: “#REF!” is not a round/);
    expect(read('Wk,Home,Away\n1,Owls,Foxes\nabout 2,Owls,Bears').warnings[0]).toMatch(
      /^Row 3: “about 2” is not a number/,
    );
    expect(rounds('1', '2.5')[0]).toMatch(/^Row 3: “2.5” is not a round/);
  });

  test('dates that stop partway are not carried on', () => {
    const dates = ['2024-09-14', '2024-09-15', '2024-09-16', '', ''];
    const lines = linesOf(
      `Date,Home,Away\n${dates.map((date) => `${date},Owls,Foxes`).join('\n')}`,
    );
    expect(lines.slice(2)).toEqual(['2024-09-16 Owls/Foxes', 'Owls/Foxes', 'Owls/Foxes']);
  });

  test('lines between the rows name their round', () => {
    expect(linesOf('Round 1\nHome,Away\nOwls,Foxes\nRound 2,\nHome,Away\nFoxes,Owls')).toEqual([
      '1 Owls/Foxes',
      '2 Foxes/Owls',
    ]);
  });

  test.each([
    ['Neutral', 'Y', 'N'],
    ['neutral_site', 'TRUE', 'FALSE'],
    ['Neutral?', 'x', ''],
    ['Neutral', 'N', ''],
    ['Neutral', '1', '0'],
    ['Site', 'N', 'H'],
    ['Venue', 'Neutral', 'Owl Park'],
  ])('%s: %s and not %j', (heading, yes, no) => {
    expect(linesOf(`Home,Away,${heading}\nOwls,Foxes,${yes}\nOwls,Bears,${no}`)).toEqual([
      'Owls/Foxes N',
      'Owls/Bears',
    ]);
  });

  test('N on every row is no, and anything else is named', () => {
    expect(linesOf('Home,Away,Neutral\nOwls,Foxes,N')).toEqual(['Owls/Foxes']);
    expect(linesOf('Home,Away,Neutral\nOwls,Foxes,maybe')[0]).toMatch(
      /^Row 2: “maybe” does not say/,
    );
  });
});

describe('teams', () => {
  test('an unknown team names its first row and the nearest name, once', () => {
    const names = [...NAMES, 'Manchester United', 'Manchester City'];
    const text = 'Home,Away\nOwls,Foxes\nOwsl,Man United\nBears,Owsl';
    expect(read(text, { names }).problems).toEqual([
      'Row 3: “Owsl” is not one of the teams. The nearest is “Owls”. It is in 1 more row.',
      'Row 3: “Man United” is not one of the teams. The nearest is “Manchester United”.',
    ]);
    const aliases = new Map([['owsl', 'Owls']]);
    expect(linesOf(text, { names, aliases, unknownTeams: 'skip' })).toEqual([
      'Owls/Foxes',
      'Bears/Owls',
    ]);
  });

  test('a spelling that could be either of two teams is not guessed', () => {
    const names = ['St. Mary', 'St Mary', 'Köln'];
    expect(linesOf('Home,Away\nSt Mary,Koln', { names })).toEqual(['St Mary/Köln']);
    expect(linesOf('Home,Away\nSt-Mary,Koln', { names })[0]).toMatch(/“St-Mary” is not one/);
  });

  test('a team against itself or against nobody is named', () => {
    expect(linesOf('Home,Away,Date\nOwls,owls,\nBears,,2024-01-01\nFoxes,,')).toEqual([
      'Row 2: “Owls” cannot play itself.',
      'Row 3: “Bears” has nobody to play. A match needs two teams.',
      'Row 4: “Foxes” has nobody to play. A match needs two teams.',
    ]);
  });

  test('byes, undecided teams and cancelled matches are left out, and said to be', () => {
    const { lines, problems, warnings } = read(
      'Home,Away,Score\nOwls,BYE,\nTBD,Foxes,\nOwls,Foxes,Cancelled\nBears,Wolves,P-P\nbye,Bears,',
    );
    expect([lines, problems]).toEqual([['Bears/Wolves'], []]);
    expect(warnings).toEqual([
      'Row 2: A bye is not a match, so the row is left out, with 1 more row like it.',
      'Row 3: A team is still to be decided, so the row is left out.',
      'Row 4: This match is called off, so the row is left out.',
    ]);
  });

  test('teams can be taken from the schedule, and a likely slip is pointed out', () => {
    const text = 'Home,Away\nRangers,Foxes\nFoxes,(3) Rangers\nRangers,Foxes\nRangres,Foxes';
    const list = parseSchedule(text, contextOf({ names: [] }), { unknownTeams: 'add' });
    expect(list.added.map(({ name }) => name)).toEqual(['Rangers', 'Foxes', 'Rangres']);
    expect(told(list).warnings).toEqual([
      'Row 5: “Rangres” plays only here, and is taken as a new team. Is it “Rangers”?',
    ]);
  });

  test('a match that is listed twice is kept, with a warning', () => {
    const { lines, warnings } = read(
      'Date,Home,Away\n2024-05-01,Owls,Foxes\n2024-05-01,Foxes,Owls',
    );
    expect(lines).toHaveLength(2);
    expect(warnings).toEqual([
      'Row 3: These teams also meet on that date in row 2. Every match is kept.',
    ]);
  });
});

describe('files', () => {
  const fromFile = async (bytes: Uint8Array) => told(await parseScheduleFile(bytes, contextOf()));

  test('a workbook is read from its sheet of matches, with date cells and serial numbers', async () => {
    const { lines, warnings } = await fromFile(
      xlsx({
        Table: [['Team', 'Home', 'Away'], ...NAMES.map((name) => [name, '1-0', '0-1'])],
        Games: [
          ['Date', 'Home', 'Away', 'Result'],
          [new Date('2024-03-04'), 'Owls', 'Foxes', '2-1'],
          [45356, 'Bears', 'Wolves', new Date('1899-12-30T03:01Z')],
        ],
      }),
    );
    expect(lines).toEqual(['2024-03-04 Owls/Foxes 2-1', '2024-03-05 Bears/Wolves 3-1']);
    expect(warnings).toEqual(['Only the sheet “Games” is read.']);
  });

  test('a score that a workbook has made a date is named', async () => {
    const { problems } = await fromFile(
      xlsx({
        Games: [
          ['Home', 'Away', 'Score'],
          ['Owls', 'Foxes', new Date('2027-02-01')],
        ],
      }),
    );
    expect(problems[0]).toMatch(
      /^Row 2: “2027-02-01” is a date: a spreadsheet has changed this score/,
    );
  });

  test('other files, broken quotes and stray commas are refused', async () => {
    expect((await fromFile(new TextEncoder().encode('%PDF-1.7'))).problems[0]).toMatch(/a PDF/);
    expect(linesOf('Home,Away\n"Owls,Foxes')[0]).toMatch(/^Row 2: The quote/);
    expect(linesOf('Home,Away\nOwls,Foxes,Bears')[0]).toMatch(/^Row 2: There are more cells/);
    expect(linesOf('Home,Away\n')[0]).toMatch(/no matches/);
  });

  test('reading never stops short without a problem', () => {
    const text = `Home,Away,Note\nOwls,Foxes,\n${',,a note\n'.repeat(600)}Bears,Wolves,`;
    expect(linesOf(text)[0]).toMatch(/reading stopped at row/);
  });

  test('the limit holds for tables and for lines', () => {
    for (const line of ['Owls,Foxes\n', 'Owls v Foxes\n']) {
      expect(linesOf(line.repeat(LIMITS.fixtures + 1))).toEqual([
        'A schedule can have at most 20,000 matches.',
      ]);
    }
    expect(linesOf(`Round 1\n${'Owls v Foxes\n'.repeat(5500)}`)).toHaveLength(5500);
    expect(linesOf('Owls v Foxes\n'.repeat(1001))).toEqual([
      'That makes 1,001 rounds; the most is 1,000.',
    ]);
  });

  test('any schedule comes back as it was written, in any order of columns', () => {
    const names = [
      ...NAMES,
      'Miami, Ohio',
      'Texas at Dallas',
      'Schalke 04',
      '=Odd "name"',
      'Home',
      '東京',
      'Bye',
    ];
    const row = fc.record({
      teams: fc.shuffledSubarray(names, { minLength: 2, maxLength: 2 }),
      round: fc.integer({ min: 1, max: 40 }),
      date: fc
        .date({ min: new Date('1950-01-01'), max: new Date('2040-01-01'), noInvalidDate: true })
        .map((date) => date.toISOString().slice(0, 10)),
      neutral: fc.boolean(),
      goals: fc.option(fc.tuple(fc.nat(9), fc.nat(9))),
    });
    const headings = ['Home', 'Visitors', 'Round', 'Date', 'Neutral', 'Home score', 'Away score'];
    const orders = fc.shuffledSubarray([...headings.keys()], { minLength: headings.length });
    fc.assert(
      fc.property(fc.array(row, { minLength: 1, maxLength: 8 }), orders, (rows, order) => {
        const cells = rows.map(({ teams, round, date, neutral, goals }) => [
          ...teams,
          round,
          date,
          neutral ? 'yes' : 'no',
          ...(goals ?? []),
        ]);
        const text = makeCsv(
          [headings, ...cells].map((all) => order.map((place) => all[place] ?? null)),
        );
        expect(linesOf(text, { names })).toEqual(
          rows.map(({ teams, round, date, neutral, goals }) =>
            [round, date, teams.join('/'), goals?.join('-'), neutral && 'N']
              .filter(Boolean)
              .join(' '),
          ),
        );
      }),
    );
  });

  test('any text gives matches or a problem', () => {
    const piece = fc.constantFrom(
      ...NAMES,
      'Home',
      'Away',
      'Date',
      'Score',
      'Round',
      ' v ',
      ' at ',
      '2-1',
      '3/4',
      '14 Sep',
      '7',
      ',',
      ',',
      '\t',
      '\n',
      '\n',
      '"',
      ' ',
      ':',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
        const { lines, problems } = read(pieces.join(''));
        expect(lines.length + problems.length).toBeGreaterThan(0);
      }),
    );
  });
});
