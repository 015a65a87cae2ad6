import fc from 'fast-check';
import { expect } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { leader, other, SIDES, swapped } from '../../../src-shared/base/side';
import {
  chanceAbove,
  chanceOf,
  fromPairs,
  mean,
  toPairs,
  type Distribution,
} from '../../../src-shared/dice/distribution';
import { Luck } from '../../../src-shared/dice/luck';
import { deriveSeed } from '../../../src-shared/dice/seeded';
import { answer, playOut } from '../../../src-shared/match/answer';
import { settled, standardTerms } from '../../../src-shared/match/terms';
import { extend, replay, rewound } from '../../../src-shared/match/timeline';
import { makeLog, parseLog, type Entry } from '../../../src-shared/sports/core/log';
import type { Sport, Terms } from '../../../src-shared/sports/core/sport';
import { anyTerms, closeSeed, everyAnswer, played } from './samples';
import { NAMES } from './script';

const BROKEN_TEXT = /undefined|NaN|null|\[object| {2}| [.,]/;
const AGREEING_VERB =
  /(Owls|Bears),? (roll|re-roll|add|score|lead|trail|win|bat|ha(ve)?|tr(y|ie)|kick|miss|need|is|are)e?s?\b/;

function deviation(distribution: Distribution) {
  const centre = mean(distribution);
  const squares = toPairs(distribution).map(([value, chance]) => chance * (value - centre) ** 2);
  return Math.sqrt(squares.reduce((a, b) => a + b));
}

/** What every sport must do, by name. A `brief` run tries fewer matches, for when sports are many. */
export function contractOf(
  sport: Sport,
  { brief = false, seed: runSeed = fc.readConfigureGlobal().seed } = {},
) {
  const checks = new Map<string, () => void>();
  const it = (name: string, check: () => void) => checks.set(name, check);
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
      { numRuns: brief ? Math.ceil(numRuns / 10) : numRuns, seed: runSeed, endOnFailure: true },
    );
  const mayDraw = (terms: Terms) => sport.canDraw(terms.rules) && !terms.mustSettle;
  const atHome = standardTerms(sport, { handicaps: sport.handicap.homeAdvantage });

  it('ends with a result, of which the odds are certain', () => {
    forMatches(40, ({ terms, end }) => {
      const { finished, winner, totals } = sport.score(end);
      expect(sport.prompt(end)).toBeNull();
      expect(sport.shortcut(end)).toBeNull();
      expect(finished).toBe(true);
      expect(winner).toBe(leader(sport.lowWins ? swapped(totals) : totals));
      if (!mayDraw(terms)) expect(winner).not.toBeNull();
      expect(sport.odds.draw(end)).toBe(winner === null ? 1 : 0);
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
      expect(sport.score(undone.state)).toMatchObject({ finished: false, winner: null });
      expect(undone.state).toEqual(unwrap(replay(sport, terms, log.slice(0, pick))).state);
      expect(playOut(sport, undone.state, seed, log.slice(0, pick))).toEqual(end);
    });
  });

  it('refuses illegal input with a reason, and changes nothing', () => {
    forMatches(20, ({ log, timeline, end }, pick) => {
      const { state } = rewound(timeline, pick);
      const copy = JSON.stringify(state);
      const prompt = sport.prompt(state)!;
      const shortcut = sport.shortcut(state);
      const most = shortcut?.kind === 'total' ? shortcut.most : 0;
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
        ...[-1, Math.max(1000, most + 1), 20.5].map((total): Entry => ({ kind: 'total', total })),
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
      expect(sport.score(timeline.state).finished).toBe(true);
      if (!mayDraw(terms)) expect(sport.score(timeline.state).winner).not.toBeNull();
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
      const commentary = sport.commentary(timeline.steps[pick]!, NAMES);
      const words = [situation, commentary, sport.rollFor(soFar.state, NAMES)];
      for (const line of words) expect(line).not.toMatch(BROKEN_TEXT);
      // On neutral ground there is no Home, and no name says whether its verb takes an s.
      expect(words.join(' ')).not.toMatch(/\b(Home(?! run)|Visitors|visiting)\b/);
      expect(words.join(' ')).not.toMatch(AGREEING_VERB);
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
    // The example knows no handicaps, and an invented game's may rule its score out.
    for (const terms of brief ? [standardTerms(sport)] : [standardTerms(sport), atHome])
      expect(sport.parseFinal(sport.exampleFinal(terms.rules), terms).ok).toBe(true);
    for (const text of ['', 'a lot', '0-0', '99999-1'])
      expect(sport.parseFinal(text, settled(sport, atHome)).ok).toBe(false);
  });

  it('gives each position the weighted mean of the chances after its next roll', () => {
    forMatches(60, ({ timeline }, pick) => {
      const { before, after } = timeline.steps[pick]!;
      const prompt = sport.prompt(before)!;
      const outcomes =
        prompt.kind === 'dice'
          ? everyAnswer(prompt).map(({ dice, chance }) => ({
              chance,
              state: sport.apply(before, { kind: 'dice', dice }),
            }))
          : [{ chance: 1, state: after }];
      for (const odds of ['win', 'draw'] as const) {
        const now = sport.odds[odds](before);
        const next = outcomes.map(({ state }) => sport.odds[odds](state));
        expect(
          outcomes.reduce((all, { chance }, index) => all + chance * next[index]!, 0),
        ).toBeCloseTo(now, 10);
        // Certain now means certain whatever is rolled, and the other way round.
        if (prompt.kind !== 'dice') continue;
        for (const end of odds === 'win' ? [0, 1] : [1])
          expect(next.every((chance) => chance === end)).toBe(now === end);
      }
    });
  });

  it('has odds and score distributions that agree with seeded play', () => {
    const start = sport.start(atHome);
    const games = Math.ceil(
      Math.min(20_000, 1_500_000 / played(sport, atHome, 1).log.length) / (brief ? 10 : 1),
    );
    const scores = Array.from({ length: games }, (_, game) =>
      sport.score(playOut(sport, start, deriveSeed(6, game))),
    );
    const agrees = (
      measure: (score: (typeof scores)[number]) => number,
      exact: number,
      spread: number,
    ) => {
      const seen = scores.reduce((all, score) => all + measure(score), 0) / games;
      // Among many games, some have events too rare for the bell curve to describe.
      const allowed = brief
        ? (5 * spread) / Math.sqrt(games) + 3 / games
        : (4 * spread) / Math.sqrt(games);
      expect(Math.abs(seen - exact)).toBeLessThanOrEqual(allowed);
    };
    const share = (test: (score: (typeof scores)[number]) => boolean, chance: number) =>
      agrees((score) => Number(test(score)), chance, Math.sqrt(Math.abs(chance * (1 - chance))));

    share(({ winner }) => winner === 'home', sport.odds.win(start));
    share(({ winner }) => winner === null, sport.odds.draw(start));
    const overtime = sport.odds.figures(start).find(({ key }) => key === 'overtime')?.value;
    if (typeof overtime === 'number') share(({ overtimes }) => overtimes > 0, overtime);
    const { tallies, margin } = sport.odds.spread(atHome);
    share(({ tally }) => tally.home - tally.visitor === 1, chanceOf(margin, 1));
    for (const side of SIDES)
      agrees(({ tally }) => tally[side], mean(tallies[side]), deviation(tallies[side]));
  });

  const drawnFrom = (state: unknown, count: number) => {
    const [endings, luck] = [sport.odds.endings(state), new Luck(count)];
    return Array.from({ length: count }, () => {
      const ending = { home: NaN, visitor: NaN, lead: NaN };
      endings.draw(luck, ending);
      return ending;
    });
  };

  it('draws final scores from their exact distributions', () => {
    const count = 20_000;
    forMatches(10, ({ terms }) => {
      const { tallies, margin } = sport.odds.spread(terms);
      const drawn = drawnFrom(sport.start(terms), count);
      for (const [exact, values] of [
        [tallies.home, drawn.map(({ home }) => home)],
        [tallies.visitor, drawn.map(({ visitor }) => visitor)],
        [margin, drawn.map(({ home, visitor }) => home - visitor)],
      ] as const) {
        const sorted = Int32Array.from(values).sort();
        expect(sorted.every((value) => chanceOf(exact, value) > 0)).toBe(true);
        // Kolmogorov and Smirnov: a true sample strays this far less than once in a million.
        const strays = sorted.some(
          (value, place) =>
            value !== sorted[place + 1] &&
            Math.abs(1 - chanceAbove(exact, value) - (place + 1) / count) > 2.7 / Math.sqrt(count),
        );
        expect(strays).toBe(false);
      }
    });
  });

  it('draws the ending of a match from any position, as its dice would go on', () => {
    const [count, rolled] = [5000, 100];
    forMatches(30, ({ timeline, end }, pick) => {
      expect(drawnFrom(end, 1)).toMatchObject([sport.score(end).tally]);
      const { state } = rewound(timeline, pick);
      const drawn = drawnFrom(state, count);
      for (const [lead, chance] of [
        [1, sport.odds.win(state)],
        [0, sport.odds.draw(state)],
      ] as const) {
        const hits = drawn.filter((ending) => ending.lead === lead).length;
        expect(Math.abs(hits - count * chance)).toBeLessThan(
          5 * Math.sqrt(count * chance * (1 - chance)) + 3,
        );
      }
      const finals = Array.from({ length: rolled }, (_, seed) =>
        sport.score(playOut(sport, state, deriveSeed(pick, seed))),
      );
      for (const side of SIDES) {
        const tallies = fromPairs(drawn.map((ending) => [ending[side], 1 / count]));
        const byDice = fromPairs(finals.map(({ tally }) => [tally[side], 1 / rolled]));
        const error = Math.max(deviation(tallies), deviation(byDice)) / Math.sqrt(rolled);
        expect(Math.abs(mean(tallies) - mean(byDice))).toBeLessThan(5 * error + 1e-6);
      }
    });
  });

  it('has score distributions that are whole and agree with each other', () => {
    forMatches(4, ({ terms }) => {
      const { tallies, margin } = sport.odds.spread(terms);
      for (const part of [tallies.home, tallies.visitor, margin]) {
        expect(chanceAbove(part, -Infinity)).toBeCloseTo(1, 10);
      }
      expect(mean(margin)).toBeCloseTo(mean(tallies.home) - mean(tallies.visitor), 7);
      // Where the better tally always wins, the margin also gives the chance of winning.
      if (sport.shortcut(sport.start(terms))?.kind !== 'total') return;
      const better = sport.lowWins ? 1 - chanceAbove(margin, -1) : chanceAbove(margin, 0);
      expect(better).toBeCloseTo(sport.odds.win(sport.start(terms)), 10);
      expect(chanceOf(margin, 0)).toBeCloseTo(sport.odds.draw(sport.start(terms)), 10);
    });
  });

  return checks;
}
