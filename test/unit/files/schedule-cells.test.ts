import { describe, expect, test } from 'vitest';
import { linesOf, read, type Given } from './schedule';

const column = (heading: string, cells: string[]) =>
  `Home\tAway\t${heading}\n${cells.map((cell) => `Owls\tFoxes\t${cell}`).join('\n')}`;
const valuesIn = (heading: string) => (cells: string[], given?: Given) =>
  linesOf(column(heading, cells), given).map((line) => line.replace(/ ?Owls\/Foxes ?/, ''));

describe('dates', () => {
  const dates = valuesIn('Date');

  test.each([
    '2024-09-14',
    '2024/9/14',
    '20240914',
    '2024-09-14T19:30:00Z',
    '2024-09-14 19:30:00+02:00',
    '2024-09-14T23:30:00.000-0500',
    '45549',
    '45549.8125',
    '14/09/2024',
    '9/14/24',
    '14.09.2024 15:30',
    '14-Sep-24',
    'Sat 14 Sep 2024',
    'Saturday, September 14th, 2024',
    'Sept. 14, 2024 at 7:30 PM ET',
    'Sat 9/14/2024 7pm',
    'Sa., 14. September 2024',
    'samedi 14 septembre 2024',
    '14 de septiembre de 2024',
    '2024年9月14日',
    '２０２４－０９－１４',
  ])('%s', (cell) => expect(dates([cell])).toEqual(['2024-09-14']));

  test('a date that could be read two ways is named, until the person says which', () => {
    const cells = ['03/03/2024', '03/04/2024', '05/04/2024'];
    expect(dates(cells)).toEqual([
      'Row 3: “03/04/2024” could be 3 April or 4 March, and no other date says which.',
    ]);
    expect(dates(cells, { dateOrder: 'day-first' })).toEqual([
      '2024-03-03',
      '2024-04-03',
      '2024-04-05',
    ]);
    expect(dates(cells, { dateOrder: 'month-first' })).toEqual([
      '2024-03-03',
      '2024-03-04',
      '2024-05-04',
    ]);
  });

  test('another row or a weekday settles it', () => {
    expect(dates(['03/04/2024', '13/04/2024'])).toEqual(['2024-04-03', '2024-04-13']);
    expect(dates(['03/04/2024', '03/14/2024'])).toEqual(['2024-03-04', '2024-03-14']);
    expect(dates(['Mon 03/04/2024'])).toEqual(['2024-03-04']);
  });

  test('dates that disagree, or do not exist, are named', () => {
    expect(dates(['13/04/2024', '04/14/2024'])[0]).toMatch(
      /^Row 3: .* month first, but “13\/04\/2024” in row 2/,
    );
    expect(dates(['13/04/2024'], { dateOrder: 'month-first' })).toEqual([
      'Row 2: “13/04/2024” is not a date if the month comes first.',
    ]);
    expect(dates(['2023-02-29', 'soon', 'Sep 2024', '7'])).toEqual([
      'Row 2: There is no such day as “2023-02-29”.',
      ...['Row 3: “soon”', 'Row 4: “Sep 2024”', 'Row 5: “7”'].map(
        (start) => `${start} is not a date. Write it like 2027-09-14.`,
      ),
    ]);
  });

  test('a date may be still to come', () => {
    expect(dates(['2024-09-14', 'TBD', 'Postponed', '-'])).toEqual(['2024-09-14', '', '', '']);
  });

  test('a season with no years runs on into January, in the year that its weekdays fit', () => {
    expect(dates(['Nov 30', 'Jan 4', 'Dec 28'], { year: 1985 })).toEqual([
      '1985-11-30',
      '1986-01-04',
      '1985-12-28',
    ]);
    const { lines, warnings } = read(column('Date', ['Sat 30 Nov', 'Sat 4 Jan']));
    expect(lines).toEqual(['2024-11-30 Owls/Foxes', '2025-01-04 Owls/Foxes']);
    expect(warnings).toEqual([
      'Row 2: “Sat 30 Nov” has no year, so the schedule is taken to start in 2024.',
    ]);
    expect(dates(['14/5/66'])).toEqual(['1966-05-14']);
  });

  test('a column that a spreadsheet has half converted is pointed out', () => {
    expect(read(column('Date', ['2024-07-09', '14/09/2024'])).warnings[0]).toMatch(
      /swapped its day and month/,
    );
  });
});

describe('scores', () => {
  const scores = valuesIn('Result');

  test.each([
    '2-1',
    '2 – 1',
    '2—1',
    '2:1',
    '2 1',
    '2x1',
    '02:01',
    '2:01:00 AM',
    '2-1 (1-0)',
    '2-1 aet',
    'W 2-1',
    '="2-1"',
    "'2-1",
    '２－１',
  ])('%s', (cell) => expect(scores([cell])).toEqual(['2-1']));

  test.each(['', '-', '-:-', 'v', 'TBD', 'postponed', 'P-P', '15:00', '7:30 PM'])(
    '%j is not yet played',
    (cell) => expect(scores(['1-0', cell])).toEqual(['1-0', '']),
  );

  test.each(['01-Feb', 'Feb-00', '2027-02-01', '1/2/2027', '46419'])(
    '%s was made by a spreadsheet',
    (cell) =>
      expect(scores(['0-0', cell])[0]).toMatch(
        /^Row 3: .* is a date: a spreadsheet has changed this score/,
      ),
  );

  test('what could be a time or a score is named', () => {
    expect(scores(['24:7', '21:10'], { sport: 'pro-football' })[0]).toMatch(
      /^Row 3: “21:10” could be a time or a score/,
    );
  });

  test('a score goes in the order of the names, unless the person says that Home is first', () => {
    const text = 'Away,Home,Score\nFoxes,Owls,2-1';
    expect(read(text)).toEqual({
      lines: ['Owls/Foxes 1-2'],
      problems: [],
      warnings: ['Row 2: A score is read in the order of the names, so “2-1” is Foxes 2, Owls 1.'],
    });
    expect(linesOf(text, { scoreOrder: 'home-first' })).toEqual(['Owls/Foxes 2-1']);
  });

  test('a score that gives the match to the other team than the row does is named', () => {
    expect(linesOf('Home,Away,Score,Winner\nOwls,Foxes,2-1,Foxes')).toEqual([
      'Row 2: The row says that Foxes won, but its score is read as a win for Owls.',
    ]);
    expect(scores(['L 2-1'])[0]).toMatch(/Foxes won/);
  });

  test('half a score, or one that is no number, is named', () => {
    expect(
      linesOf('Home,Away,FTHG,FTAG\nOwls,Foxes,2,\nOwls,Bears,1.5,0\nOwls,Wolves,1,-1'),
    ).toEqual([
      'Row 2: Owls has a score, but Foxes has none. Give both, or neither.',
      'Row 3: The score of Owls must be a whole number, not “1.5”.',
      'Row 4: The score of Wolves must be a whole number, not “-1”.',
    ]);
    expect(scores(['1-0', '2-', 'won'])).toEqual([
      'Row 3: “2-” is only half of a score. Give both sides’, like 2-1.',
      'Row 4: “won” is not a score. Write it like 2-1, or leave it out.',
    ]);
  });

  test('a score that the dice cannot make is named, unless it is real or left out', () => {
    const given = { sport: 'pro-football' };
    expect(scores(['11-10'], given)[0]).toMatch(
      /^Row 2: The score 11–10 is not possible. Owls cannot score 11/,
    );
    expect(scores(['11-10'], { ...given, scores: 'real' })).toEqual(['11-10']);
    expect(scores(['11-10'], { ...given, scores: 'none' })).toEqual(['']);
    expect(scores(['80-80'], { sport: 'college-basketball', scores: 'real' })[0]).toMatch(
      /cannot end level/,
    );
  });

  test('a column of W and L must agree with the score', () => {
    expect(linesOf('Team,Opponent,W/L,Score\nOwls,Foxes,L,2-1\nOwls,Bears,W,2-1')).toEqual([
      'Row 2: The row says that Foxes won, but its score is read as a win for Owls.',
    ]);
    expect(linesOf('Team,,Opp,W/L,Tm,Opp\nOwls,@,Foxes,L,1,2\nOwls,,Bears,W,3,0')).toEqual([
      'Foxes/Owls 2-1',
      'Owls/Bears 3-0',
    ]);
  });

  test.each(['Halftime', 'In Progress', 'IN_PLAY', 'LIVE'])(
    'a score at %j is no result',
    (status) => {
      const { lines, warnings } = read(
        `Home,Away,Score,Status\nOwls,Foxes,1-0,${status}\nBears,Wolves,2-1,Final`,
      );
      expect(lines).toEqual(['Owls/Foxes', 'Bears/Wolves 2-1']);
      expect(warnings).toEqual([
        `Row 2: “${status}” says that the match is not over, so it is kept with no result.`,
      ]);
    },
  );

  test.each(['abandoned', 'HT', 'void'])('a score marked (%s) is no result', (note) => {
    expect(read(`Home,Away,Score\nOwls,Foxes,1-0 (${note})`)).toMatchObject({
      lines: ['Owls/Foxes'],
      warnings: [`Row 2: “${note}” says that the match is not over, so it is kept with no result.`],
    });
  });

  test.each([
    'Home,Away,Score (HT),Score (FT)\nOwls,Foxes,0-1,3-1',
    'Home,Away,Home goals (1st half),Away goals (1st half),Home goals,Away goals\nOwls,Foxes,0,1,3,1',
  ])('a column for part of the match is not its result: %j', (text) => {
    expect(linesOf(text)).toEqual(['Owls/Foxes 3-1']);
  });

  test('a score that looks like a date gets a warning', () => {
    const given = { sport: 'pro-football', scores: 'real', names: ['Owls', 'Foxes'] } as const;
    expect(read('Owls v Foxes 11-04', given).warnings).toEqual([
      'Row 1: “11-04” is read as a score. If it is a date, give its year too.',
    ]);
    expect(read('Owls v Foxes 11-4', given).warnings).toEqual([]);
  });

  test('the noughts of a match that is only scheduled are no result', () => {
    expect(
      linesOf('Home,Away,Score,Status\nOwls,Foxes,0-0,Final\nOwls,Bears,0-0,Scheduled'),
    ).toEqual(['Owls/Foxes 0-0', 'Owls/Bears']);
  });
});
