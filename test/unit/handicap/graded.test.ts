import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gradeAt, gradesFor } from '../../../src-shared/handicap/graded';
import { knockoutUpsetRate, leagueUpsetRate } from '../../../src-shared/handicap/upset-rate';
import { meetingChance, standardTerms } from '../../../src-shared/match/terms';
import { unwrap } from '../../../src-shared/result';
import { sportById, SPORTS } from '../../../src-shared/sports/list';
import type { Sport } from '../../../src-shared/sports/sport';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { createTournament } from '../../../src-shared/tournament/setup';
import { playedGames } from '../../../src-shared/tournament/view/game';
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
          expect(meetingChance(sport, standardTerms(sport, { handicaps }))).toBe(chance);
          const away = meetingChance(sport, standardTerms(sport, { handicaps: visiting }));
          expect(1 - away).toBeCloseTo(chance, 9);
        });
      }),
      { seed: 6, numRuns: 60 },
    );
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
      const rest = { sport: id, policy: { kind: 'graded', upsetRate } as const };
      const games = Array.from({ length: runs }, (_, seed) =>
        unwrap(createTournament(setup('knockout', field, {}, rest), { ...ORIGIN, seed })),
      ).flatMap((tournament) =>
        playedGames(simulateAll(tournament, { kind: 'rest' }, [], 0).tournament),
      );
      const upsets = games.filter((game) => game.upset).length;
      const deviation = Math.sqrt((upsetRate * (1 - upsetRate)) / games.length);
      const promised = reached(sportById(id), field, upsetRate);
      expect(games).toHaveLength(runs * (field - 1));
      expect(Math.abs(upsets / games.length - promised)).toBeLessThan(3 * deviation);
    },
    120_000,
  );
});
