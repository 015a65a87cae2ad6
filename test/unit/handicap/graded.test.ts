import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { gradeAt, gradesFor } from '../../../src-shared/handicap/graded';
import { knockoutUpsetRate, leagueUpsetRate } from '../../../src-shared/handicap/upset-rate';
import { fineFieldsOf } from '../../../src-shared/handicap/variations';
import { matchupChance, standardTerms } from '../../../src-shared/match/terms';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { createTournament } from '../../../src-shared/tournament/edit/create';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { playedMeetings, winningEntrant } from '../../../src-shared/tournament/view/meeting';
import { sportById, SPORTS } from '../../fixtures/sports';
import { ORIGIN, setup } from '../tournament/build';

function reached(sport: Sport, field: number, aim: number) {
  const grades = gradesFor(sport, sport.rules.defaults, field, aim);
  return knockoutUpsetRate(field, (gap) => gradeAt(grades, gap).chance);
}

describe('upset rates', () => {
  const chanceAt = (gap: number) => [NaN, 0.6, 0.7, 0.9][gap]!;

  it('match a knockout of three and of four worked by hand', () => {
    expect(knockoutUpsetRate(3, chanceAt)).toBeCloseTo((0.4 + 0.6 * 0.4 + 0.4 * 0.3) / 2, 12);
    const final = 0.9 * (0.6 * 0.4 + 0.4 * 0.3) + 0.1 * (0.6 * 0.3 + 0.4 * 0.4);
    expect(knockoutUpsetRate(4, chanceAt)).toBeCloseTo((0.1 + 0.4 + final) / 3, 12);
  });

  it('match a league of four', () => {
    expect(leagueUpsetRate(4, chanceAt)).toBeCloseTo((3 * 0.4 + 2 * 0.3 + 0.1) / 6, 12);
  });
});

describe('the graded policy', () => {
  it('covers every gap with a few true grades that never weaken', () => {
    const fields = fc.oneof(fc.integer({ min: 2, max: 20 }), fc.integer({ min: 2, max: 4096 }));
    const percents = fc.integer({ min: 5, max: 50 });
    fc.assert(
      fc.property(fc.constantFrom(...SPORTS), fields, percents, (sport, field, percent) => {
        const grades = gradesFor(sport, sport.rules.defaults, field, percent / 100);
        expect(grades.length).toBeLessThanOrEqual(8);
        expect(grades.map(({ from }) => from).concat(field)).toEqual([
          1,
          ...grades.map(({ to }) => to + 1),
        ]);
        grades.forEach(({ handicaps, visiting, chance }, index) => {
          expect(chance).toBeGreaterThan(grades[index - 1]?.chance ?? 0.5 - 1e-9);
          expect(chance).toBeLessThan(1);
          expect(matchupChance(sport, standardTerms(sport, { handicaps }))).toBe(chance);
          const away = matchupChance(sport, standardTerms(sport, { handicaps: visiting }));
          expect(1 - away).toBeCloseTo(chance, 9);
        });
      }),
      { seed: 6, numRuns: 60 },
    );
  });

  it.each([
    ['college-basketball', 'start', [2, 4, 6, 8, 9, 11, 12]],
    ['pro-basketball', 'start', [3, 5, 8, 10, 13, 15, 17]],
    ['college-football', 'start', [4, 7, 11, 14, 18, 22, 24]],
    ['pro-football', 'start', [3, 7, 8, 12, 14, 17, 18]],
    ['baseball', 'start', [1, 2, 3, 4, 5, 6, 8]],
    ['tennis', 'start', [2, 1, 2, 0, 0, 2, 1]],
    ['tennis', 'return', [0, 0, 0, 1, 2, 0, 1]],
  ])('gives what release 1 gave in %s: %s', (id, key, values) => {
    const sport = sportById(id);
    const grades = gradesFor(sport, sport.rules.defaults, 8, 0.25);
    expect(grades.map(({ handicaps }) => handicaps.home[key])).toEqual(values);
    for (const { key: fine } of fineFieldsOf(sport)) {
      for (const { handicaps } of grades)
        expect([handicaps.home[fine], handicaps.visitor[fine]]).toEqual([0, 0]);
    }
  });

  it.each(SPORTS)('comes within 2 points of the aim in $id', (sport) => {
    for (const field of [8, 13, 68, 4096]) {
      for (const aim of [0.05, 0.15, 0.25, 0.4, 0.5]) {
        expect(Math.abs(reached(sport, field, aim) - aim), `${field} at ${aim}`).toBeLessThan(0.02);
      }
    }
  });

  it.each([
    ['college-basketball', 16, 0.25, 200],
    ['college-basketball', 68, 0.1, 45],
    ['pro-football', 11, 0.35, 300],
    ['pro-basketball', 3000, 0.2, 1],
  ])(
    'lands near the aim when played: %s, %d teams, %d',
    (id, field, upsetRate, runs) => {
      const rest = { sport: sportById(id), policy: { kind: 'graded', upsetRate } as const };
      const games = Array.from({ length: runs }, (_, seed) =>
        unwrap(createTournament(setup('knockout', field, {}, rest), { ...ORIGIN, seed })),
      ).flatMap((tournament) =>
        playedMeetings(simulateAll(tournament, { kind: 'rest' }, [], 0).tournament),
      );
      const upsets = games.filter(
        (game) =>
          winningEntrant(game)!.seed === Math.max(game.teams.home.seed, game.teams.visitor.seed),
      ).length;
      const deviation = Math.sqrt((upsetRate * (1 - upsetRate)) / games.length);
      const promised = reached(sportById(id), field, upsetRate);
      expect(games).toHaveLength(runs * (field - 1));
      expect(Math.abs(upsets / games.length - promised)).toBeLessThan(3 * deviation);
    },
    120_000,
  );
});
