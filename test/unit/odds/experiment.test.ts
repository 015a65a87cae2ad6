import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { formatMargin, formatSeen } from '../../../src-renderer/features/odds/comparison-words';
import { newStudy, setUpsOf, studiesOf } from '../../../src-renderer/features/odds/set-ups';
import {
  describeChart,
  matchesOffChart,
  spreadViews,
} from '../../../src-renderer/features/odds/spread-view';
import { sum } from '../../../src-shared/base/arrays';
import { DIE, fromPairs, mean, repeated } from '../../../src-shared/dice/distribution';
import { makeStudiesCsv } from '../../../src-shared/files/csv/study-csv';
import { recordsFromLocalStorage } from '../../../src-shared/library/formats/local-storage-1';
import { standardTerms } from '../../../src-shared/match/terms';
import { comparisonsOf } from '../../../src-shared/odds/comparison';
import { newExperiment, withMoreMatches } from '../../../src-shared/odds/experiment';
import { barsOf, likeliest, quantile, rangeOf } from '../../../src-shared/odds/histogram';
import type { Study } from '../../../src-shared/odds/study';
import { MEASURES } from '../../../src-shared/odds/theory';
import { sportById, SPORTS } from '../../fixtures/sports';
import { termsOf } from '../sports/script';

const basketball = sportById('college-basketball');
const book = newStudy('A', basketball);

function tried(study: Study, matches: number, seed = 1) {
  const experiment = withMoreMatches(study.sport, study.matchup, newExperiment(seed), matches);
  return { ...study, experiment };
}

describe('theory and experiment', () => {
  it('starts from the book’s figures', () => {
    const [home, visitor, overtime] = comparisonsOf(book.theory, null);
    expect(home).toMatchObject({ label: 'Home wins', seen: null });
    expect(home!.exact).toBeCloseTo(0.880187720572, 9);
    expect(visitor!.exact).toBeCloseTo(0.119812279428, 9);
    expect(overtime!.exact).toBeCloseTo(0.025525396133, 9);
  });

  it('averages over the toss', () => {
    const tennis = sportById('tennis');
    const rules = { ...tennis.rules.defaults, sets: 1 };
    const terms = standardTerms(tennis, { rules });
    expect(mean(tennis.odds.spread(terms).margin)).not.toBeCloseTo(0, 3);
    expect(mean(newStudy('A', tennis, terms).theory.measures.margin)).toBeCloseTo(0, 9);
  });

  it.each(SPORTS)('agree in $id, within twice the margin', (sport) => {
    const rules = sport.rules.lengths[1]?.rules ?? sport.rules.defaults;
    const matchup = standardTerms(sport, { rules, handicaps: sport.handicap.homeAdvantage });
    const { theory, experiment } = tried(newStudy('A', sport, matchup), 3000);
    const seen = comparisonsOf(theory, experiment).filter((comparison) => comparison.seen);
    expect(seen.length).toBeGreaterThanOrEqual(5);
    for (const { label, exact, seen: estimate } of seen) {
      expect(Math.abs(estimate!.value - exact), label).toBeLessThan(2 * estimate!.margin);
    }
    for (const measure of MEASURES)
      expect(sum([...experiment.counts[measure].values()])).toBe(3000);
  });

  it('lands within the margin about 19 times in 20', () => {
    const runs = Array.from({ length: 300 }, (_, seed) => tried(book, 100, seed).experiment);
    const inside = runs
      .flatMap((experiment) => comparisonsOf(book.theory, experiment))
      .map(({ exact, seen }) => Number(Math.abs(seen!.value - exact) <= seen!.margin));
    expect(sum(inside) / inside.length).toBeGreaterThan(0.93);
    expect(sum(inside) / inside.length).toBeLessThan(0.975);
  });

  it('is the same in one batch or many, and differs by seed', () => {
    const early = tried(book, 30).experiment;
    expect(withMoreMatches(basketball, book.matchup, early, 70)).toEqual(
      tried(book, 100).experiment,
    );
    expect(early).toEqual(tried(book, 30).experiment);
    expect(tried(book, 30, 2).experiment.counts).not.toEqual(early.counts);
  });

  it('never calls a clean sweep 100%, nor its margin nothing', () => {
    const sweep = tried(
      newStudy('A', basketball, termsOf(basketball, { home: { start: 40 } })),
      10,
    );
    const words = comparisonsOf(sweep.theory, sweep.experiment)
      .slice(0, 2)
      .map((each) => `${formatSeen(each, each.seen!)} ${formatMargin(each, each.seen!)}`);
    expect(words).toEqual([
      expect.stringMatching(/^every time ± 0\.(?!00)\d\d%$/),
      expect.stringMatching(/^never ± 0\.(?!00)\d\d%$/),
    ]);
  });
});

describe('charts', () => {
  const twoDice = repeated(DIE, 2);

  it('knows two dice', () => {
    expect([0.01, 0.5, 0.95].map((share) => quantile(twoDice, share))).toEqual([2, 7, 11]);
    expect(likeliest(twoDice)).toBe(7);
    expect(rangeOf([twoDice, DIE])).toEqual({ least: 1, most: 12 });
  });

  it('groups a wide range without mixing wins and losses', () => {
    const exact = fromPairs([-3, -1, 1, 2].map((value) => [value, 0.25]));
    const bars = barsOf(
      exact,
      { least: -3, most: 2 },
      4,
      new Map([
        [-1, 3],
        [9, 1],
      ]),
    );
    expect(bars).toEqual([
      { least: -4, most: -3, exact: 0.25, seen: 0 },
      { least: -2, most: -1, exact: 0.25, seen: 0.75 },
      { least: 0, most: 1, exact: 0.25, seen: 0 },
      { least: 2, most: 3, exact: 0.25, seen: 0 },
    ]);
  });

  it('shares axes within a sport only, and owns up to what it leaves off', () => {
    const played = tried(book, 20_000);
    const studies = [
      played,
      newStudy('B', basketball, termsOf(basketball)),
      newStudy('C', sportById('baseball')),
    ];
    const views = spreadViews(
      studies.map((study) => ({ study, measure: 'margin' })),
      100,
    );
    const axes = views.map(({ bars, top }) => [bars[0]!.least, bars.at(-1)!.most, top]);
    expect(axes[1]).toEqual(axes[0]);
    expect(axes[2]).not.toEqual(axes[0]);
    const [least, most] = axes[0]!;
    const off = [...played.experiment.counts.margin].filter(([at]) => at < least! || at > most!);
    expect(off).not.toEqual([]);
    expect(matchesOffChart(views[0]!)).toBe(sum(off.map(([, times]) => times)));
    expect(describeChart(views[0]!)).toMatch(
      /margin in points\. The mean is 9\.4 .* 20,000 matches/,
    );
  });
});

describe('set-ups', () => {
  it('are exported with every match accounted for', () => {
    const csv = makeStudiesCsv([tried(book, 500), newStudy('B', sportById('tennis'))]);
    const { data, errors } = Papa.parse<Record<string, string>>(csv, {
      header: true,
      skipEmptyLines: true,
    });
    const rows = (letter: string, measure: string) =>
      data.filter((row) => row['Set-up'] === letter && row.Measure === measure);
    const margins = rows('A', 'Home’s margin in points');
    expect(errors).toEqual([]);
    expect(rows('A', 'Home wins')[0]!.Exact).toBe('0.880187720572');
    expect(sum(margins.map((row) => Number(row['Times seen'])))).toBe(500);
    expect(sum(margins.map((row) => Number(row.Exact)))).toBeCloseTo(1, 7);
    expect(Number(margins[0]!.Value)).toBeLessThan(0);
    expect(rows('B', 'Home wins')).toMatchObject([{ Exact: '0.5', Experiment: '' }]);
  });

  it('are remembered, and what cannot be read is let go', () => {
    const studies = [book, newStudy('C', sportById('tennis'))];
    const text = JSON.stringify(setUpsOf(studies)).replaceAll('matchup', 'meeting');
    // Through the move from format 1's localStorage, which is where junk could be.
    const parseSetUps = (text: string) => {
      const { settings } = recordsFromLocalStorage(new Map([['oddsSetUps', text]]), []);
      return studiesOf(settings.find((setting) => setting.id === 'odds')?.setUps ?? []);
    };
    expect(parseSetUps(text)).toEqual(studies);
    expect(parseSetUps(text.replace('"123"', '"789"'))).toEqual(studies.slice(1));
    for (const junk of ['', '{', '[1]', 'null']) expect(parseSetUps(junk)).toEqual([]);
  });
});
