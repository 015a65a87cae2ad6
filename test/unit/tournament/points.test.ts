import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { makeResultsCsv, makeStandingsCsv } from '../../../src-shared/files/csv/tournament-csv';
import { typeScore } from '../../../src-shared/tournament/edit/results';
import { changeRanking } from '../../../src-shared/tournament/edit/settings';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { reinstate, strikeResults, withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import { checkSetup } from '../../../src-shared/tournament/setup/faults';
import type { Format, FormatKind } from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { agreesWith } from '../../../src-shared/tournament/view/match';
import { playedMeetings, readyMeetings } from '../../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { championOf } from '../../../src-shared/tournament/view/progress';
import { canStrike, crossTableOf, tablesOf } from '../../../src-shared/tournament/view/table';
import { figureColumnsOf, tieBreakNote } from '../../../src-shared/tournament/view/table-columns';
import { reopened } from '../../fixtures/stored';
import { after, fair, make, scored, setup } from './build';

const soccer = (kind: FormatKind, count: number, format: Partial<Format> = {}) =>
  make(kind, count, format, fair('soccer'));
const golf = (count: number, format: Partial<Format> = {}) =>
  make('league', count, format, fair('golf'));
const rowsOf = (t: Tournament) => tablesOf(t)[0]!.rows;
const order = (t: Tournament) =>
  rowsOf(t).map(({ entrant, decidedBy }) => `${entrant.name} ${decidedBy ?? ''}`.trim());
const headings = (t: Tournament) => figureColumnsOf(t, rowsOf(t)).map(({ short }) => short);

describe('points', () => {
  // T1 has a win, a draw and a loss, and T2 draws all three.
  const RESULTS = '1 v 3 1-0, 1 v 4 0-1, 1 v 2 0-0, 2 v 3 1-1, 2 v 4 2-2, 3 v 4 0-3';
  const league = scored(soccer('league', 4), RESULTS);

  test('are 3, 1 and 0 unless others are chosen', () => {
    expect(
      rowsOf(league).map((r) => [r.entrant.name, r.wins, r.draws, r.losses, r.points]),
    ).toEqual([
      ['T4', 2, 1, 0, 7],
      ['T1', 1, 1, 1, 4],
      ['T2', 0, 3, 0, 3],
      ['T3', 0, 1, 2, 1],
    ]);
    expect(headings(league)).toEqual(['P', 'W', 'D', 'L', 'For', 'Against', '+/−', 'Pts']);
    expect(rowsOf(reopened(league))).toEqual(rowsOf(league));
  });

  test('can be changed in play, and may come in halves', () => {
    const points = { win: 1, draw: 0.5, loss: 0 };
    const t = unwrap(changeRanking(league, { points }, 0)).tournament;
    expect(order(t)).toEqual(['T4', 'T2 scored', 'T1 scored', 'T3']);
    expect(tieBreakNote(rowsOf(t))).toBe('Scored decides 2nd and 3rd.');
    expect(rowsOf(t).map(figureColumnsOf(t, rowsOf(t)).at(-1)!.text)).toEqual([
      '2½',
      '1½',
      '1½',
      '½',
    ]);
  });

  test('leave a game that cannot be drawn as it was', () => {
    const t = make('league', 4);
    expect(t.format.points).toBeUndefined();
    expect(headings(t)).toEqual(['P', 'W', 'L', 'For', 'Against', '+/−']);
    expect(makeStandingsCsv(t)).not.toMatch(/Draws|points/);
  });

  test.each([
    [3, 4, 0, 'A draw cannot be worth more than a win.'],
    [3, 0, 1, 'A draw cannot be worth less than a loss.'],
    [1, 1, 1, 'A win must be worth more than a loss.'],
    [3, 1.2, 0, 'Points are whole or half numbers from 0 to 10, not 1.2.'],
    [11, 1, 0, 'Points are whole or half numbers from 0 to 10, not 11.'],
    [3, 1, -1, 'Points are whole or half numbers from 0 to 10, not -1.'],
  ])('of %d, %d and %d are refused', (win, draw, loss, reason) => {
    const given = setup('league', 4, { points: { win, draw, loss } }, fair('soccer'));
    expect(checkSetup(given).faults).toEqual([{ field: 'points', reason }]);
  });

  test('reach the cross-table and both CSV files', () => {
    expect(crossTableOf(league, tablesOf(league)[0]!)(1, 2)).toMatchObject([
      { text: '0-0', won: false, drawn: true },
    ]);
    expect(makeResultsCsv(league)).toMatch(/T[12],T[12],0,0,0–0,,"Drawn, No dice"/);
    const [head, first] = makeStandingsCsv(league).split('\r\n');
    expect(head).toContain('Wins,Draws,Losses,Table place,Table points');
    expect(first).toContain('T4,4,2,1,0,1,7');
  });

  test('pair a Swiss, and add up to its Buchholz', () => {
    const t = scored(soccer('swiss', 8), '1 v 5 1-0, 2 v 6 0-0, 3 v 7 0-0, 4 v 8 1-0');
    const points = new Map(rowsOf(t).map((row) => [row.entrant.key, row.points]));
    expect(
      readyMeetings(t).map(
        ({ teams }) => `${points.get(teams.home.key)} ${points.get(teams.visitor.key)}`,
      ),
    ).toEqual(['3 3', '1 1', '1 1', '0 0']);
    expect(rowsOf(t).map(({ buchholz }) => buchholz)).toEqual([0, 0, 1, 1, 1, 1, 3, 3]);
  });
});

describe('a knockout', () => {
  test('refuses a level score, and plays every level match on to a winner', () => {
    const start = soccer('groups-knockout', 32, { bestOf: [3, 1], thirdPlace: true });
    const { tournament, matches } = simulateAll(start, { kind: 'rest' }, [], 0);
    const drawnIn = playedMeetings(tournament).flatMap(({ result, stage }) =>
      result!.kind === 'draw' ? stage.kind : [],
    );
    expect(new Set(drawnIn)).toEqual(new Set(['tables']));
    expect(matches.some(({ outcome }) => outcome!.overtimes > 0)).toBe(true);
    expect(matches.every((match) => agreesWith(tournament, match))).toBe(true);
    expect(championOf(reopened(tournament))).toEqual(championOf(tournament));
    expect(typeScore(soccer('knockout', 2), 'k1.1', '1-1', 0).ok).toBe(false);
  });
});

describe('tie-breaks among the tied teams', () => {
  // T1, T2 and T3 beat each other in a circle. T3 did worst there, but routed T4.
  const circle = (scores: string) =>
    scored(soccer('league', 4), `${scores}, 1 v 4 1-0, 2 v 4 1-0, 3 v 4 9-0`);
  const under = (t: Tournament, ...tieBreaks: Format['tieBreaks']) =>
    order(unwrap(changeRanking(t, { tieBreaks }, 0)).tournament).slice(0, 3);

  test('by difference leave out a rout of someone else', () => {
    const t = circle('1 v 2 1-0, 2 v 3 4-0, 3 v 1 1-0');
    expect(order(t)[0]).toBe('T3 difference');
    expect(under(t, 'head-to-head', 'head-to-head-difference', 'difference')).toEqual(
      [2, 1, 3].map((seed) => `T${seed} head-to-head-difference`),
    );
  });

  test('by score, and afresh among those still level', () => {
    // Among the three, T2 scored 5 and the others 4 each. Between those two, T3 scored more.
    const t = circle('1 v 2 3-2, 2 v 3 3-2, 3 v 1 2-1');
    expect(under(t, 'head-to-head-difference', 'head-to-head-scored')).toEqual(
      [2, 3, 1].map((seed) => `T${seed} head-to-head-scored`),
    );
  });

  test('head-to-head goes by the table’s points', () => {
    // Four end on 7 points. Among them T1 drew all three, for 3, and the others took 4 each.
    const among = '1 v 2 0-0, 1 v 3 0-0, 1 v 4 0-0, 2 v 3 1-0, 3 v 4 1-0, 4 v 2 1-0';
    const rest = '1 v 5 1-0, 1 v 6 0-0, 2 v 5 1-0, 3 v 5 1-0, 4 v 5 1-0';
    const t = scored(soccer('league', 6, { tieBreaks: ['head-to-head'] }), `${among}, ${rest}`);
    expect(rowsOf(t).map(({ points }) => points)).toEqual([7, 7, 7, 7, 1, 0]);
    expect(order(t).slice(0, 4)).toEqual(['T2 seed', 'T3 seed', 'T4 seed', 'T1 head-to-head']);
  });
});

describe('where the lower score wins', () => {
  test('the fewest strokes win a match, and a plus difference is good', () => {
    const t = scored(golf(3), '1 v 2 20-21, 2 v 3 18-24, 3 v 1 19-21');
    expect(
      rowsOf(t).map((r) => [r.entrant.name, r.wins, r.scored, r.conceded, r.difference]),
    ).toEqual([
      ['T2', 1, 39, 44, 5],
      ['T1', 1, 41, 40, -1],
      ['T3', 1, 43, 39, -4],
    ]);
  });

  test('a walkover is no perfect round', () => {
    const played = scored(golf(3, { tieBreaks: ['scored'] }), '1 v 3 15-30');
    const left = unwrap(withdraw(played, 't3', 0)).tournament;
    expect(order(left).slice(0, 2)).toEqual(['T1 scored', 'T2 scored']);
  });
});

describe('striking the results of a team that withdraws', () => {
  // T1, T2 and T3 end level. Only T3 played T4, and routed it; the others got walkovers.
  const routed = after(make('league', 4), '3>4 40, 1>2 9, 2>3 5');
  const finish = (t: Tournament) => after(t, '3>1 1');
  const standing = finish(unwrap(withdraw(routed, 't4', 0)).tournament);
  const struck = finish(unwrap(withdraw(routed, 't4', 0, { struck: true })).tournament);

  test('keeps a rout from deciding the table', () => {
    expect(championOf(standing)!.name).toBe('T3');
    expect(championOf(struck)!.name).toBe('T1');
    expect(rowsOf(struck).map(({ played }) => played)).toEqual([2, 2, 2, 0]);
    expect(placingsOf(struck).map(({ wins }) => wins)).toEqual([1, 1, 1, 0]);
    expect(playedMeetings(struck)).toHaveLength(4);
    expect(rowsOf(reopened(struck))).toEqual(rowsOf(struck));
  });

  test('can be done later, undone, and lapses when the team comes back', () => {
    expect(rowsOf(unwrap(strikeResults(standing, 't4', true, 0)).tournament)).toEqual(
      rowsOf(struck),
    );
    expect(rowsOf(unwrap(strikeResults(struck, 't4', false, 0)).tournament)).toEqual(
      rowsOf(standing),
    );
    const back = unwrap(reinstate(struck, 't4', 0)).tournament;
    expect(rowsOf(back).find(({ entrant }) => entrant.id === 't3')).toMatchObject({
      difference: 36,
    });
  });

  test('is offered only for results in a table left unfinished', () => {
    const fourth = routed.entrants[3]!;
    const over = after(finish(routed), '1>4, 2>4');
    expect([routed, standing, make('league', 4), over].map((t) => canStrike(t, fourth))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(strikeResults(unwrap(withdraw(over, 't4', 0)).tournament, 't4', true, 0).ok).toBe(false);
  });

  test('names the play-off results that it displaces', () => {
    const start = after(make('league', 4, { advance: 2 }), '3>4 40, 1>2 5, 2>3 9');
    const t = after(finish(unwrap(withdraw(start, 't4', 0)).tournament), '3>2');
    expect(unwrap(strikeResults(t, 't4', true, 0)).cleared.map(({ id }) => id)).toEqual(['k1.1']);
  });

  test('in a Swiss takes the scores, and leaves the wins', () => {
    const first = after(make('swiss', 4), '1>3 40');
    const t = unwrap(withdraw(first, 't3', 0, { struck: true })).tournament;
    expect(rowsOf(t)[0]).toMatchObject({ entrant: { name: 'T1' }, wins: 1, scored: 0 });
  });
});
