import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { dashed } from '../../../src-shared/base/words';
import { expectation } from '../../../src-shared/match/chances';
import {
  checkTerms,
  matchupChance,
  matchupChances,
  standardTerms,
} from '../../../src-shared/match/terms';
import { completeSettings } from '../../../src-shared/sports/core/settings';
import type { Terms } from '../../../src-shared/sports/core/sport';
import { SPORTS } from '../../fixtures/sports';
import { printed } from '../print/read-back';
import { finished, matchSubject, unplayed } from '../print/subjects';
import { contractOf } from './contract';

/** A new sport is tested here by being listed. */
describe.each(SPORTS.map((sport) => [sport.id, sport] as const))('%s', (_, sport) => {
  const atHome = standardTerms(sport, { handicaps: sport.handicap.homeAdvantage });

  for (const [name, check] of contractOf(sport)) it(name, check);

  it('is even between equals, and better for a side that steps its handicap up', () => {
    // A draw counts as half a win.
    const share = (terms: Terms) => expectation(matchupChances(sport, terms));
    const even = standardTerms(sport);
    const stronger = unwrap(
      completeSettings(sport.handicap, sport.handicap.stepUp(even.handicaps.home)),
    );
    expect(share(even)).toBeCloseTo(0.5, 10);
    expect(share({ ...even, handicaps: { ...even.handicaps, home: stronger } })).toBeGreaterThan(
      0.52,
    );
    expect(share(unwrap(checkTerms(sport, atHome)))).toBeGreaterThan(0.55);
  });

  it('prints its box score, blank sheet and rules card', async () => {
    const match = finished(unplayed('Owls', 'Bears', sport));
    const box = await printed('box-score', matchSubject(match));
    for (const part of ['Owls', 'Bears', dashed(match.outcome!.scoreline)])
      expect(box.has(part), part).toBe(true);

    const subject = { kind: 'sport', sport: sport.id } as const;
    const blank = await printed('blank-sheet', subject);
    expect(blank.has(sport.blankSheet(atHome.rules, atHome.handicaps).reminder[0]!)).toBe(true);
    const card = await printed('rules-card', subject);
    expect(card.pages).toHaveLength(1);
    expect(card.text).toMatch(/house rule/i);
    for (const { title } of sport.guide())
      expect(card.text.toLowerCase()).toContain(title.toLowerCase());
  });
});

it.each(['pro-basketball', 'college-football', 'pro-football', 'baseball'])(
  'gives Home 55 to 65 wins in 100 in %s',
  (id) => {
    const sport = SPORTS.find((candidate) => candidate.id === id)!;
    const chance = matchupChance(
      sport,
      standardTerms(sport, { handicaps: sport.handicap.homeAdvantage }),
    );
    expect(chance).toBeGreaterThan(0.55);
    expect(chance).toBeLessThan(0.65);
  },
);
