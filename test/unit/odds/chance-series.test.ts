import { describe, expect, it, vi } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { playOut } from '../../../src-shared/match/answer';
import { chancesOf } from '../../../src-shared/match/chances';
import { standardTerms } from '../../../src-shared/match/terms';
import { extend, replay, rewound } from '../../../src-shared/match/timeline';
import { chanceLine, chanceSeries, describeSwing } from '../../../src-shared/odds/chance-series';
import { formatChances, formatSigned } from '../../../src-shared/odds/chance-words';
import type { Entry } from '../../../src-shared/sports/core/log';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { sportById, SPORTS } from '../../fixtures/sports';
import { NAMES, scripted } from '../sports/script';

const basketball = sportById('college-basketball');
const WORKED = '43165612 2445 23346454 451 24533561 4536 33355443 6546';

function played(sport: Sport, seed: number, rules = sport.rules.defaults) {
  const terms = standardTerms(sport, { rules });
  const log: Entry[] = [];
  playOut(sport, sport.start(terms), seed, log);
  return unwrap(replay(sport, terms, log));
}

describe('the chance through a match', () => {
  it('follows the worked game', () => {
    const { chances, periods } = chanceSeries(basketball, scripted(basketball, WORKED).timeline);
    expect(chances).toHaveLength(9);
    expect(chances[0]).toBeCloseTo(0.5, 12);
    expect(chances[4]).toBeCloseTo(0.632133471614, 9);
    expect(chances[8]).toBe(1);
    expect(periods).toEqual([
      { label: '1st', from: 0, to: 4 },
      { label: '2nd', from: 4, to: 8 },
    ]);
  });

  it('tells the biggest swing from the side that it favoured', () => {
    const { swing } = chanceSeries(basketball, scripted(basketball, '=42 =42 =41 =24').timeline);
    expect(swing).toMatchObject({ place: 4, side: 'visitor', after: 1, period: '2nd' });
    expect(describeSwing(swing!, NAMES)).toMatch(
      /^Biggest swing \(2nd\): Bears from 4\d% to 100%\.$/,
    );
  });

  it('has one point and no swing before the first roll', () => {
    const series = chanceSeries(basketball, scripted(basketball, '').timeline);
    expect(series).toMatchObject({ periods: [], swing: null });
    expect(chanceLine(series, 100)).toEqual([[0, series.chances[0]]]);
  });

  it.each(SPORTS)('covers every step and period of $id', (sport) => {
    const timeline = played(sport, 3);
    const { chances, periods, swing } = chanceSeries(sport, timeline);
    const score = sport.score(timeline.state);
    expect(chances.at(-1)).toBe(score.winner === 'home' ? 1 : 0);
    expect(periods.map(({ label }) => label)).toEqual(score.periods.map(({ label }) => label));
    expect([0, ...periods.map(({ to }) => to)]).toEqual([
      ...periods.map(({ from }) => from),
      timeline.steps.length,
    ]);
    const moves = chances.slice(1).map((chance, index) => Math.abs(chance - chances[index]!));
    expect(moves[swing!.place - 1]).toBeCloseTo(Math.max(...moves), 8);
    if (sport.canDraw({})) return;
    expect(swing!.after - swing!.before).toBeCloseTo(Math.max(...moves), 8);
  });

  it('works out only the new step when a match grows', () => {
    const whole = played(sportById('baseball'), 1);
    const win = vi.fn(sportById('baseball').odds.win);
    const sport = { ...sportById('baseball'), odds: { ...sportById('baseball').odds, win } };
    const early = rewound(whole, 30);
    chanceSeries(sport, early);
    win.mockClear();
    chanceSeries(sport, unwrap(extend(sport, early, [whole.steps[30]!.entry])));
    // The opening position and the new one.
    expect(win).toHaveBeenCalledTimes(2);
  });

  it('thins a long match without losing a peak, an end or the swing', () => {
    const tennis = sportById('tennis');
    const series = chanceSeries(tennis, played(tennis, 3, { ...tennis.rules.defaults, sets: 5 }));
    const line = chanceLine(series, 50);
    const places = line.map(([place]) => place);
    expect(series.chances.length).toBeGreaterThan(1000);
    expect(line.length).toBeLessThanOrEqual(104);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    const { chances, swing } = series;
    const peaks = [Math.min(...chances), Math.max(...chances)].map((at) => chances.indexOf(at));
    expect(places).toEqual(
      expect.arrayContaining([0, chances.length - 1, swing!.place - 1, swing!.place, ...peaks]),
    );
  });
});

describe('chances in words', () => {
  it.each([
    [0.625, 0, '63%', '37%'],
    [0.880187, 1, '88.0%', '12.0%'],
    [0.989, 0, '99%', '1%'],
    [0.011, 0, '1%', '99%'],
    [0.9989, 1, '99.9%', '0.1%'],
    [0.0011, 1, '0.1%', '99.9%'],
    [0.996, 0, '>99%', '<1%'],
    [Number.EPSILON, 1, '<0.1%', '>99.9%'],
    [1, 0, '100%', '0%'],
  ])('writes %d to %d places as %s and %s', (chance, digits, home, visitor) => {
    expect(formatChances(chancesOf(chance), digits)).toEqual({ home, visitor });
  });

  it('writes a true minus, and none for nothing', () => {
    expect([-3.14, -1e-15, 2].map((n) => formatSigned(n, 1))).toEqual(['−3.1', '0.0', '2.0']);
  });
});
