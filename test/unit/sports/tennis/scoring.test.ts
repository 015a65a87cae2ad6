import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../../src-shared/base/result';
import { serverOf } from '../../../../src-shared/sports/tennis/scoreboard';
import { tennis } from '../../../../src-shared/sports/tennis/tennis';
import { NAMES } from '../script';
import { games, gamesAll, played, termsOf, type Setup } from './match';

const score = (points: string, setup?: Setup) => tennis.score(played(points, '', setup).state);
const situation = (points: string, setup?: Setup) =>
  tennis.situation(played(points, '', setup).state, NAMES);

/** Who serves each of `then`, and the point after. */
function servers(before: string, then: string, setup?: Setup) {
  const { steps, state } = played(before + then, '', setup);
  const states = [...steps.slice(before.length).map((step) => step.before), state];
  return states.map((one) => serverOf(one.score)[0]!.toUpperCase()).join('');
}

const SET_ALL = games('HHHHHHVVVVVV');

describe('who serves', () => {
  it('changes with every game, from the winner of the toss', () => {
    expect(servers('', games('HV'), { first: 'visitor' })).toBe('VVVVHHHHV');
  });

  it.each<[string, string, Setup]>([
    ['a full set', gamesAll(6), {}],
    ['a short set', gamesAll(4), { shortSets: true }],
    ['no-ad games', gamesAll(6), { noAd: true }],
  ])(
    'goes one, then two each, in the tie-break of %s; its receiver opens the next',
    (_, at, setup) => {
      expect(servers(at, 'HHHHHHH', setup)).toBe('HVVHHVV' + 'V');
      expect(servers(at, 'VVHHHHHHH', setup)).toBe('HVVHHVVHH' + 'V');
      expect(servers(at, 'VHHHHHHH', setup)).toBe('HVVHHVVH' + 'V');
    },
  );

  it.each<[string, string, Setup]>([
    ['a 10-point tie-break', SET_ALL + gamesAll(6), { finalSet: 'tiebreak10' }],
    ['a match tie-break', SET_ALL, { finalSet: 'match-tiebreak' }],
    ['a lone tie-break', '', { sets: 1, finalSet: 'match-tiebreak' }],
  ])('keeps that order through %s', (_, at, setup) => {
    expect(servers(at, 'HV'.repeat(6), setup)).toBe('HVVHHVVHHVVHH');
  });

  it('opens a match tie-break with whoever is due after an odd number of games', () => {
    const at = games('VHHHHHH' + 'VVVVVV');
    expect(servers(at, 'HVHV', { finalSet: 'match-tiebreak' })).toBe('VHHVV');
  });

  it('goes on by games past 6–6 in an advantage set', () => {
    expect(servers(gamesAll(6), games('HV'), { sets: 1, finalSet: 'advantage' })).toBe('HHHHVVVVH');
  });

  it('changes every two points played in simple scoring, head start or no', () => {
    expect(servers('', 'HVHVHVHV', { firstTo: 3 })).toBe('HHVVHHVVH');
    expect(servers('', 'VHVH', { firstTo: 11, home: { start: 1 } })).toBe('HHVVH');
  });
});

describe('scorelines', () => {
  it('reads 7-6(4) 3-6 [10-8]', () => {
    const points = `${gamesAll(6)} VVVVHHHHHHH ${games('HHHVVVVVV')} ${'HV'.repeat(8)}HH`;
    expect(score(points, { finalSet: 'match-tiebreak' })).toEqual({
      finished: true,
      winner: 'home',
      scoreline: '7-6(4) 3-6 [10-8]',
      totals: { home: 2, visitor: 1 },
      tally: { home: 11, visitor: 12 },
      overtimes: 0,
      periods: [
        { label: 'Set 1', home: 7, visitor: 6 },
        { label: 'Set 2', home: 3, visitor: 6 },
        { label: 'Tie-break', home: 1, visitor: 0 },
      ],
      extras: { server: null, points: { home: 53, visitor: 60 } },
    });
  });

  const SHORT: Setup = { sets: 1, shortSets: true };
  it.each<[string, string, Setup]>([
    ['7-5', gamesAll(5) + games('HH'), { sets: 1 }],
    ['6-7(10)', gamesAll(6) + 'HV'.repeat(10) + 'VV', { sets: 1 }],
    ['70-68', gamesAll(68) + games('HH'), { sets: 1, finalSet: 'advantage' }],
    ['7-6(7)', gamesAll(6) + 'V'.repeat(7) + 'H'.repeat(10), { sets: 1, finalSet: 'tiebreak10' }],
    ['4-2', gamesAll(2) + games('HH'), SHORT],
    ['5-3', gamesAll(3) + games('HH'), SHORT],
    ['5-4(0)', gamesAll(4) + 'H'.repeat(7), SHORT],
    ['5-4(0)', gamesAll(4) + 'H'.repeat(10), { ...SHORT, finalSet: 'tiebreak10' }],
    ['6-4', gamesAll(4) + games('HH'), { ...SHORT, finalSet: 'advantage' }],
    ['[0-10]', 'V'.repeat(10), { ...SHORT, finalSet: 'match-tiebreak', home: { start: 2 } }],
    ['6-0 0-6 6-0 0-6 6-0', SET_ALL + SET_ALL + games('HHHHHH'), { sets: 5 }],
    ['7-6(0) 6-0', gamesAll(6) + 'H'.repeat(31), { finalSet: 'advantage' }],
    ['6-0', 'VVVHHHH'.repeat(6), { sets: 1, noAd: true }],
    ['6-0', 'HH'.repeat(6), { sets: 1, home: { start: 2 } }],
    ['6-0', 'VHH'.repeat(6), { sets: 1, noAd: true, home: { start: 2 }, visitor: { start: 2 } }],
    ['13-11', 'HV'.repeat(11) + 'HH', { firstTo: 11 }],
    ['11-0', 'H'.repeat(9), { firstTo: 11, home: { start: 2 } }],
    ['2-0', 'H', { firstTo: 2, home: { start: 2 } }],
  ])('ends at %s, and reads it back', (scoreline, points, setup) => {
    const final = score(points, setup);
    expect(final.scoreline).toBe(scoreline);
    expect(final).toMatchObject(unwrap(tennis.parseFinal(scoreline, termsOf(setup))));
  });

  it('shows the set in progress', () => {
    expect(score('').periods).toEqual([{ label: 'Set 1', home: 0, visitor: 0 }]);
    expect(score(`${games('HHHHHHV')}V`)).toMatchObject({
      winner: null,
      scoreline: '6-0 0-1',
      extras: { server: 'visitor', points: { home: 24, visitor: 5 } },
    });
    expect(score(`${gamesAll(6)}H`).scoreline).toBe('6-6');
  });

  it('gives no head start in a tie-break', () => {
    const { state } = played('HHVVVV'.repeat(6), '', { home: { start: 2 } });
    expect(state.score).toMatchObject({ game: { kind: 'tiebreak' }, points: { home: 0 } });
  });
});

describe('calls', () => {
  it.each<[string, string, Setup?]>([
    ['Owls won the toss', ''],
    ['Game point! Owls to serve.', 'HHH'],
    ['3 break points for Bears.', 'VVV'],
    ['Break point for Bears.', 'HVHVHVV'],
    ['Break point for Bears. Game point for Owls.', 'HVHVHV', { noAd: true }],
    ['2 set points for Owls.', `${games('HHHHH')}VHHH`],
    ['Match point! Bears to serve.', `${'HV'.repeat(9)}V`, { firstTo: 10 }],
    ['Tie-break: first to 7, by two.', gamesAll(6)],
    ['Game, set and match to Bears, 6–1.', games('HVVVVVV'), { sets: 1 }],
  ])('%s', (call, points, setup) => {
    expect(situation(points, setup).slice(0, call.length)).toBe(call);
  });

  it('calls the score with the server’s first', () => {
    const { steps } = played('HVHVHVVVHV');
    expect(steps.map((step) => tennis.commentary(step, NAMES).split('. ').at(-1))).toEqual([
      ...['15–love.', '15–all.', '30–15.', '30–all.', '40–30.', 'Deuce.', 'Advantage Bears.'],
      ...['A break! Game to Bears, 1–0.', 'Love–15.', '15–all.'],
    ]);
  });

  it('skips only to stretches that the format has', () => {
    const stretches = (points: string, setup?: Setup) =>
      tennis.stretches(played(points, '', setup).state).map((s) => `${s.completed} ${s.label}`);
    expect(stretches(games('HHHHHHV'))).toEqual(['28 point', '7 game', '1 set']);
    expect(stretches('H', { firstTo: 11 })).toEqual(['1 point']);
  });
});

describe('a typed final score', () => {
  const MATCH: Setup = { finalSet: 'match-tiebreak' };

  it.each<[string, string, Setup?]>([
    [' 7–6 (7–4), 3–6, 10–8 ', '7-6(4) 3-6 [10-8]', MATCH],
    ['7-6 3-6 1-0', '7-6 3-6 1-0', MATCH],
    ['6:7(0) 06-07(9-11)', '6-7(0) 6-7(9)'],
  ])('reads %s', (text, scoreline, setup) => {
    expect(unwrap(tennis.parseFinal(text, termsOf(setup))).scoreline).toBe(scoreline);
  });

  it.each<[string, string, Setup?]>([
    ['', 'like 7-6(4) 3-6 6-4'],
    ['6-4 six-love', 'Type the score'],
    ['6-46-4', 'Type the score'],
    ['6-4', 'it takes 2 sets'],
    ['6-4 6-4 6-4', 'over after 2 sets'],
    ['6-4 6-5', 'Set 2 cannot end 6–5'],
    ['8-6 6-0', 'a tie-break at 6–6'],
    ['7-4 6-0', 'first to 6 games'],
    ['6-4(3) 6-0', 'had no tie-break'],
    ['7-6(7-6) 6-0', 'first to 7 points'],
    ['7-6(7-4)', 'first to 10 points', { sets: 1, finalSet: 'tiebreak10' }],
    ['6-0 0-6 7-6', 'no tie-break', { finalSet: 'advantage' }],
    ['6-0 0-6 [10-8]', 'a full set'],
    ['6-0 0-6 6-4', 'a match tie-break is first to 10', MATCH],
    ['6-0 0-6 [13-8]', 'a match tie-break', MATCH],
    ['6-4 6-4', 'first to 4 games', { shortSets: true }],
    ['11-10', 'first to 11, by two', { firstTo: 11 }],
    ['11-3 11-3', 'one score', { firstTo: 11 }],
    ['11-1', 'Visitors had a head start of 2', { firstTo: 11, visitor: { start: 2 } }],
  ])('refuses “%s”', (text, reason, setup) => {
    expect(tennis.parseFinal(text, termsOf(setup))).toEqual({
      ok: false,
      reason: expect.stringContaining(reason),
    });
  });
});
