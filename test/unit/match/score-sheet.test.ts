import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellsPlayed, readSheet } from '../../../src-renderer/features/match/sheet/read-sheet';
import { recordAll } from '../../../src-renderer/features/match/sheet/record-all';
import { teamNotes } from '../../../src-renderer/features/match/session/team-notes';
import { unwrap } from '../../../src-shared/base/result';
import { SIDES } from '../../../src-shared/base/side';
import type { SheetCell } from '../../../src-shared/library/drafts';
import { newMatch, playedOut, type Match } from '../../../src-shared/match/match';
import { standardTerms } from '../../../src-shared/match/terms';
import { BUILT_IN_SPORTS as SPORTS } from '../../../src-shared/sports/built-in';
import type { Terms } from '../../../src-shared/sports/core/sport';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { matchSetupOf } from '../../../src-shared/tournament/view/match';
import { findMeeting, readyMeetings } from '../../../src-shared/tournament/view/meeting';
import { make } from '../tournament/build';
import { loggedMatch } from './samples';

type Row = readonly (number | string | Partial<SheetCell>)[];

const cellsOf = (home: Row, visitor: Row) =>
  Object.fromEntries(
    [home, visitor].flatMap((row, side) =>
      row.map((cell, column) => [
        `${column} ${SIDES[side]}`,
        { total: '', dice: '', ...(typeof cell === 'object' ? cell : { total: String(cell) }) },
      ]),
    ),
  );

function read(id: string, home: Row, visitor: Row, terms: Partial<Terms> = {}) {
  const sport = SPORTS.get(id);
  const match = loggedMatch('', { sport: id, terms: standardTerms(sport, terms) });
  const sheet = readSheet(sport, match, cellsOf(home, visitor));
  const faults = sheet.columns.flatMap(({ name, sides }) =>
    SIDES.flatMap((side) => (sides[side].fault ? `${side}, ${name}: ${sides[side].fault}` : [])),
  );
  const labels = sheet.columns.map(({ label }) => label);
  return { ...sheet, faults, labels, score: sheet.finished?.outcome?.scoreline };
}

describe('a sheet in periods', () => {
  const college = read.bind(null, 'college-basketball');

  it('gives each total to its row, whoever rolled first', () => {
    const { score, finished } = college([45, 38], [40, 47]);
    expect([score, finished!.log]).toEqual(['83-87', '=45 =40 =47 =38']);
  });

  it('checks a cell before those that lead up to it are filled', () => {
    const { faults, totals, finished } = college(['', 38], ['', 99]);
    expect(faults).toEqual([expect.stringMatching(/^visitor, 2nd half: A total of 99 is imposs/)]);
    expect([totals, finished]).toEqual([{ home: 38, visitor: 0 }, null]);
    expect(college(['4 5'], ['-3']).faults).toHaveLength(2);
  });

  it('opens overtime when it is needed, and refuses it when it is not', () => {
    expect(college([40, 40], [40, 39]).labels).toEqual(['1st', '2nd']);
    expect(college([40, 40, 20], [40, 40, 20]).labels).toEqual(['1st', '2nd', 'OT', '2OT']);
    expect(college([40, 40, 20], [40, 40, 21]).finished!.outcome).toMatchObject({ overtimes: 1 });
    const spare = college([40, 40, 20], [40, 39]);
    expect([spare.score, spare.faults[0]]).toEqual([
      undefined,
      expect.stringContaining('home, OT'),
    ]);
  });

  it('counts a head start, which has a box of its own', () => {
    const { defaults } = SPORTS.get('college-basketball').handicap;
    const handicaps = { home: defaults, visitor: { ...defaults, start: 10 } };
    const { score, headStart } = college([45, 45], [40, 41], { handicaps });
    expect([score, headStart]).toEqual(['90-91', { home: 0, visitor: 10 }]);
  });

  it('reads dice however they are spaced, and holds a total to them', () => {
    for (const dice of ['431656122445', '43165612 2445', '4 3 1 6 5 6 1 2, 2 4 4 5']) {
      expect(college([{ dice, total: '43' }, 40], [41, 40]).score).toBe('83-81');
    }
    const fault = (cell: Partial<SheetCell>) => college([cell], []).faults[0];
    expect(fault({ dice: '431656122445', total: '44' })).toContain('The dice come to 43, not 44.');
    expect(fault({ dice: '4316561 22445' })).toContain('Roll 1 takes 8 dice, not 7.');
    expect(fault({ dice: '437' })).toContain('A die shows 1 to 6, not 7.');
    expect(college([{ dice: '4316561224' }], []).columns[0]!.sides.home.wanted).toBe(2);
  });

  it('knows baseball’s last half, unplayed or cut short', () => {
    const ninth = (eighth: number, last: number | string) =>
      read('baseball', [0, 0, 0, 0, 0, 0, 0, eighth, last], [2, 0, 0, 0, 0, 0, 0, 0, 0]);
    expect(['', 'X', 'x'].map((mark) => ninth(3, mark).score)).toEqual(['3-2', '3-2', '3-2']);
    expect(ninth(3, 1).faults[0]).toContain('home, 9th inning: The match is over before this');
    expect(ninth(1, 'X').faults[0]).toContain('This turn is played');
    expect([ninth(1, '2x').score, ninth(1, 5).score]).toEqual(['3-2', '6-2']);
    expect(ninth(1, 6).faults[0]).toMatch(/from 0 to 5. The match ends as soon as this side leads/);
    expect(ninth(1, 1).labels.at(-1)).toBe('10th');
    expect(read('baseball', ['', '', '', '', '', '', '', '', 9], []).faults).toEqual([]);
  });

  it('ends in a draw where one stands, and goes on to extra time where none does', () => {
    expect(read('soccer', [1, 0], [0, 1])).toMatchObject({ labels: ['1st', '2nd'], score: '1-1' });
    const settled = read('soccer', [1, 0, 0, 1], [0, 1, 0, 0], { mustSettle: true });
    expect(settled).toMatchObject({ labels: ['1st', '2nd', 'ET', '2ET'], score: '2-1' });
    expect(read('soccer', [6], []).faults[0]).toContain('this turn scores from 0 to 5');
  });

  it('takes the balls of an innings in any groups, and stops the chase at the winning run', () => {
    const innings = { dice: `1234 56 ${'53'.repeat(9)}` };
    expect(read('cricket', [{ dice: '66' }], [innings]).score).toBe('12-10');
    expect(read('cricket', [17], [innings]).faults[0]).toContain('as soon as this side leads');
  });

  it.each(SPORTS.all.filter(({ choices }) => !choices))('gives back any match of $id', (sport) => {
    const steps = sport.handicap.steps(sport.rules.defaults);
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...steps), (seed, handicaps) => {
        const terms = standardTerms(sport, { handicaps });
        const blank = loggedMatch('', { sport: sport.id, seed, terms });
        const played = playedOut(sport, blank);
        const sheet = readSheet(sport, blank, cellsPlayed(sport, played));
        expect(sheet.finished).toMatchObject({ log: played.log, outcome: played.outcome });
        const [home = [], visitor = []] = SIDES.map((side) =>
          sheet.columns.map(({ sides }) => sides[side].points ?? ''),
        );
        const byTotals = readSheet(sport, blank, cellsOf(home, visitor));
        expect(byTotals.finished?.outcome).toEqual(played.outcome);
      }),
      { numRuns: 30 },
    );
  });
});

describe('a tennis sheet', () => {
  const { defaults } = SPORTS.get('tennis').rules;
  const tennis = (home: Row, visitor: Row, rules = {}) =>
    read('tennis', home, visitor, { rules: { ...defaults, sets: 3, ...rules } });

  it('takes the games of each set, and any tie-break', () => {
    const sheet = tennis([7, 7, 3, '', 6], [6, 4, 6, '', 4]);
    expect(sheet.labels.slice(0, 3)).toEqual(['Set 1', 'Tie-break', 'Set 2']);
    expect(sheet.finished).toMatchObject({ log: '', outcome: { scoreline: '7-6(4) 3-6 6-4' } });
    expect(tennis([7, '', 6], [6, '', 0]).score).toBe('7-6 6-0');
    expect(tennis([9], [11], { firstTo: 11 }).score).toBe('9-11');
  });

  it('waits for the sets to come, and explains a wrong one beside it', () => {
    expect(tennis([6], [3])).toMatchObject({ faults: [], finished: null });
    expect(tennis([6, '', 6], [3, '', 5]).faults).toEqual([
      expect.stringMatching(/^home, Set 2: Set 2 cannot end 6–5/),
    ]);
    expect(tennis([7, 4, 6], [6, 7, 0]).faults[0]).toContain('home, Set 1 tie-break: The set went');
    expect(tennis([6, '', 6, '', 6], [0, '', 0]).faults[0]).toContain('Set 3: The match is over');
  });
});

describe('a round', () => {
  it('is recorded as one edit, which lists what a correction clears', () => {
    const cup = make('knockout', 4);
    const typed = (match: Match, home: Row, visitor: Row) =>
      readSheet(cup.sport, match, cellsOf(home, visitor)).finished!;
    const blanks = readyMeetings(cup).map((meeting) => newMatch(matchSetupOf(cup, meeting, 0)));
    const round = blanks.map((match) => typed(match, [45, 38], [40, 47]));
    const recorded = unwrap(recordAll(cup, round, 1));
    expect(recorded.matches).toEqual(round);

    const final = readyMeetings(recorded.tournament)[0]!;
    expect(Object.values(teamNotes(recorded.tournament, final))).toEqual([
      { seed: 3, record: '1–0' },
      { seed: 4, record: '1–0' },
    ]);
    const { tournament } = simulateAll(recorded.tournament, { kind: 'rest' }, [], 2);
    expect(teamNotes(tournament, findMeeting(tournament, 'k1.1')!).home.record).toBe('');
    const corrected = unwrap(recordAll(tournament, [typed(blanks[0]!, [45, 48], [40, 47])], 3));
    expect(corrected.cleared.map(({ id }) => id)).toEqual([final.id]);
  });
});
