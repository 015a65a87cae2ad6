import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chanceAbove, chanceOf, mean, toPairs } from '../../../src-shared/dice/distribution';
import type { Distribution } from '../../../src-shared/dice/distribution';
import { deriveSeed } from '../../../src-shared/dice/seeded';
import { answer, playOut } from '../../../src-shared/match/answer';
import { makeLog, parseLog, type Entry } from '../../../src-shared/match/log';
import { checkTerms, meetingChance, standardTerms } from '../../../src-shared/match/terms';
import { extend, replay, rewound } from '../../../src-shared/match/timeline';
import { unwrap } from '../../../src-shared/result';
import { other, SIDES } from '../../../src-shared/side';
import { SPORTS } from '../../../src-shared/sports/list';
import { completeSettings } from '../../../src-shared/sports/settings';
import { dashed } from '../../../src-shared/words';
import { printed } from '../print/read-back';
import { finished, matchSubject, unplayed } from '../print/subjects';
import { anyTerms, closeSeed, everyRoll, played } from './samples';
import { NAMES } from './script';

/** What every sport in the list must do. A new sport is tested here by being listed. */

const PATIENCE = { timeout: 120_000 };
const BROKEN_TEXT = /undefined|NaN|null|\[object| {2}| [.,]/;

function deviation(distribution: Distribution) {
  const centre = mean(distribution);
  const squares = toPairs(distribution).map(([value, chance]) => chance * (value - centre) ** 2);
  return Math.sqrt(squares.reduce((a, b) => a + b));
}

describe.each(SPORTS.map((sport) => [sport.id, sport] as const))('%s', PATIENCE, (_, sport) => {
  const forMatches = (
    numRuns: number,
    check: (match: ReturnType<typeof played>, pick: number) => void,
  ) =>
    fc.assert(
      fc.property(
        anyTerms(sport),
        fc.nat(),
        fc.boolean(),
        fc.nat(),
        fc.boolean(),
        (terms, seed, close, back, late) => {
          const match = played(sport, terms, close ? closeSeed(sport, terms, seed) : seed);
          // Half the picks fall in the last few steps, where the special rules are.
          const { length } = match.log;
          check(match, length - 1 - (back % (late ? Math.min(length, 6) : length)));
        },
      ),
      { numRuns, endOnFailure: true },
    );
  const atHome = standardTerms(sport, { handicaps: sport.handicap.homeAdvantage });

  it('ends with a winner, of whom the odds are certain', () => {
    forMatches(40, ({ end }) => {
      const { winner, totals } = sport.score(end);
      expect(sport.prompt(end)).toBeNull();
      expect(sport.shortcut(end)).toBeNull();
      expect(totals[winner!]).toBeGreaterThan(totals[other(winner!)]);
      expect(sport.odds.win(end)).toBe(winner === 'home' ? 1 : 0);
      for (const feat of sport.feats) expect(feat.measure(end)).toBeGreaterThanOrEqual(0);
    });
  });

  it('replays from its stored log', () => {
    forMatches(20, ({ terms, log, end }) => {
      const again = unwrap(replay(sport, terms, unwrap(parseLog(makeLog(log)))));
      expect(again.state).toEqual(end);
    });
  });

  it('undoes to any step, and then rolls the same dice again', () => {
    forMatches(20, ({ terms, seed, log, timeline, end }, pick) => {
      const undone = rewound(timeline, pick);
      expect(sport.score(undone.state).winner).toBeNull();
      expect(undone.state).toEqual(unwrap(replay(sport, terms, log.slice(0, pick))).state);
      expect(playOut(sport, undone.state, seed, log.slice(0, pick))).toEqual(end);
    });
  });

  it('refuses illegal input with a reason, and changes nothing', () => {
    forMatches(20, ({ log, timeline, end }, pick) => {
      const { state } = rewound(timeline, pick);
      const copy = JSON.stringify(state);
      const prompt = sport.prompt(state)!;
      const count = prompt.kind === 'dice' ? prompt.count : 2;
      const roll = (length: number, face: number): Entry => ({
        kind: 'dice',
        dice: Array(length).fill(face),
      });
      const refusals = [
        ...[
          roll(count + 1, 3),
          roll(count - 1, 3),
          roll(count, 7),
          roll(count, 0),
          roll(count, 1.5),
        ],
        ...[-1, 1000, 20.5].map((total): Entry => ({ kind: 'total', total })),
        { kind: 'choice', option: 'cheat' } as const,
      ].map((entry) => answer(sport, state, entry));
      refusals.push(
        answer(sport, state, log[pick]!, other(prompt.side)),
        answer(sport, end, log[pick]!),
      );
      for (const refusal of refusals) {
        expect(refusal).toEqual({ ok: false, reason: expect.stringMatching(/^\S.+\.$/) });
      }
      unwrap(answer(sport, state, log[pick]!));
      expect(JSON.stringify(state)).toBe(copy);
    });
  });

  it('can be played to the end by shortcuts alone, and then draws no dice', () => {
    forMatches(10, ({ terms, seed }) => {
      let timeline = unwrap(replay(sport, terms, []));
      while (sport.prompt(timeline.state)) {
        const shortcut = sport.shortcut(timeline.state)!;
        const luck = deriveSeed(seed, timeline.steps.length);
        let entry: Entry = { kind: 'point', winner: SIDES[luck % 2]! };
        if (shortcut.kind === 'total') {
          let total = shortcut.least + (luck % (shortcut.most - shortcut.least + 1));
          while (shortcut.gaps?.includes(total)) total++;
          entry = { kind: 'total', total };
        }
        timeline = unwrap(extend(sport, timeline, [entry]));
      }
      const box = sport.boxScore(timeline);
      expect(sport.score(timeline.state).winner).not.toBeNull();
      expect(JSON.stringify(box)).not.toContain('"face"');
      expect(box.notes).not.toEqual([]);
    });
  });

  it('has words and a box score for every position', () => {
    forMatches(30, ({ timeline }, pick) => {
      const soFar = rewound(timeline, pick + 1);
      const situation = sport.situation(soFar.state, NAMES);
      expect(situation).toMatch(/Owls|Bears/);
      expect(situation).not.toMatch(BROKEN_TEXT);
      expect(sport.commentary(timeline.steps[pick]!, NAMES)).not.toMatch(BROKEN_TEXT);
      // A match that is one run of points ends its line score with those, not with "1–0".
      const { totals, scoreline } = sport.score(soFar.state);
      const { home, visitor } = sport.boxScore(soFar).line.at(-1)!.values;
      expect(`${totals.home}-${totals.visitor} ${scoreline}`).toContain(`${home}-${visitor}`);
    });
  });

  it('accepts, typed in, every final score that it produces', () => {
    forMatches(60, ({ terms, end }) => {
      const { winner, scoreline, totals, overtimes } = sport.score(end);
      const text = overtimes > 0 ? `${scoreline} ${overtimes}OT` : scoreline;
      expect(sport.parseFinal(text, terms)).toMatchObject({ value: { winner, scoreline, totals } });
    });
    expect(sport.parseFinal(sport.exampleFinal(atHome.rules), atHome).ok).toBe(true);
    for (const text of ['', 'a lot', '0-0', '99999-1'])
      expect(sport.parseFinal(text, atHome).ok).toBe(false);
  });

  it('gives each position the weighted mean of the chances after its next roll', () => {
    forMatches(60, ({ timeline }, pick) => {
      const { before, after } = timeline.steps[pick]!;
      const prompt = sport.prompt(before)!;
      const next = (dice: number[]) => sport.odds.win(sport.apply(before, { kind: 'dice', dice }));
      const outcomes =
        prompt.kind === 'dice'
          ? [...everyRoll(prompt.count)].map(({ dice, chance }) => ({ chance, win: next(dice) }))
          : [{ chance: 1, win: sport.odds.win(after) }];
      const now = sport.odds.win(before);
      expect(outcomes.reduce((all, { chance, win }) => all + chance * win, 0)).toBeCloseTo(now, 10);
      // Certain now means certain whatever is rolled, and the other way round.
      if (prompt.kind === 'dice') {
        for (const end of [0, 1])
          expect(outcomes.every(({ win }) => win === end)).toBe(now === end);
      }
    });
  });

  it('has odds and score distributions that agree with seeded play', () => {
    const start = sport.start(atHome);
    const games = Math.min(20_000, Math.ceil(1_500_000 / played(sport, atHome, 1).log.length));
    const scores = Array.from({ length: games }, (_, game) =>
      sport.score(playOut(sport, start, deriveSeed(6, game))),
    );
    const agrees = (
      measure: (score: (typeof scores)[number]) => number,
      exact: number,
      spread: number,
    ) => {
      const seen = scores.reduce((all, score) => all + measure(score), 0) / games;
      expect(Math.abs(seen - exact)).toBeLessThan((4 * spread) / Math.sqrt(games));
    };
    const share = (test: (score: (typeof scores)[number]) => boolean, chance: number) =>
      agrees((score) => Number(test(score)), chance, Math.sqrt(chance * (1 - chance)));

    share(({ winner }) => winner === 'home', sport.odds.win(start));
    const overtime = sport.odds.figures(start).find(({ key }) => key === 'overtime')?.value;
    if (typeof overtime === 'number') share(({ overtimes }) => overtimes > 0, overtime);
    const { tallies, margin } = sport.odds.spread(atHome);
    share(({ tally }) => tally.home - tally.visitor === 1, chanceOf(margin, 1));
    for (const side of SIDES)
      agrees(({ tally }) => tally[side], mean(tallies[side]), deviation(tallies[side]));
  });

  it('has score distributions that are whole and agree with each other', () => {
    forMatches(4, ({ terms }) => {
      const { tallies, margin } = sport.odds.spread(terms);
      for (const part of [tallies.home, tallies.visitor, margin]) {
        expect(chanceAbove(part, -Infinity)).toBeCloseTo(1, 10);
      }
      expect(mean(margin)).toBeCloseTo(mean(tallies.home) - mean(tallies.visitor), 7);
      // Where the higher tally always wins, the margin also gives the chance of winning.
      if (sport.shortcut(sport.start(terms))?.kind !== 'total') return;
      expect(chanceAbove(margin, 0)).toBeCloseTo(sport.odds.win(sport.start(terms)), 10);
    });
  });

  it('is even between equals, and better for a side that steps its handicap up', () => {
    const even = standardTerms(sport);
    const stronger = unwrap(
      completeSettings(sport.handicap, sport.handicap.stepUp(even.handicaps.home)),
    );
    expect(meetingChance(sport, even)).toBeCloseTo(0.5, 10);
    expect(
      meetingChance(sport, { ...even, handicaps: { ...even.handicaps, home: stronger } }),
    ).toBeGreaterThan(0.52);
    expect(meetingChance(sport, unwrap(checkTerms(sport, atHome)))).toBeGreaterThan(0.55);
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
    const chance = meetingChance(
      sport,
      standardTerms(sport, { handicaps: sport.handicap.homeAdvantage }),
    );
    expect(chance).toBeGreaterThan(0.55);
    expect(chance).toBeLessThan(0.65);
  },
);
