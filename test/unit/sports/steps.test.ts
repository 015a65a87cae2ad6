import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { perSide, SIDES, type PerSide } from '../../../src-shared/base/side';
import { mean } from '../../../src-shared/dice/distribution';
import { deriveSeed } from '../../../src-shared/dice/seeded';
import { playOut } from '../../../src-shared/match/answer';
import { matchupChance, standardTerms } from '../../../src-shared/match/terms';
import { completeSettings, type Settings } from '../../../src-shared/sports/core/settings';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { sportById } from '../../fixtures/sports';
import { played } from './samples';

const MANUAL = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
const MANUAL_ROWS = MANUAL.replace(/ +/g, ' ').match(/^\|.*/gm);

const termsWith = (sport: Sport, handicaps: PerSide<Settings>) =>
  standardTerms(sport, { handicaps });

function meanScores(sport: Sport, handicaps: PerSide<Settings>) {
  const { tallies } = sport.odds.spread(termsWith(sport, handicaps));
  return SIDES.map((side) => Math.round(mean(tallies[side]))).join('–');
}

describe.each([
  'college-basketball',
  'pro-basketball',
  'college-football',
  'pro-football',
  'baseball',
  'soccer',
  'cricket',
  'golf',
])('the strength steps of %s', { timeout: 120_000 }, (id) => {
  const sport = sportById(id);
  const steps = sport.handicap.steps({});
  const chances = steps.map((step) => matchupChance(sport, termsWith(sport, step)));
  const missOf = (aim: number) => Math.min(...chances.map((chance) => Math.abs(chance - aim)));
  const nearest = (aim: number) =>
    steps[chances.findIndex((chance) => Math.abs(chance - aim) === missOf(aim))]!;
  const worstMiss = Math.max(
    ...Array.from({ length: 4901 }, (_, hundredths) => missOf(0.5 + hundredths / 10_000)),
  );

  it('start level, and each is stronger than the last', () => {
    expect(steps[0]!.home).toEqual(steps[0]!.visitor);
    expect(chances[0]).toBeCloseTo(0.5, 10);
    chances.slice(1).forEach((chance, index) => expect(chance).toBeGreaterThan(chances[index]!));
  });

  it('are whole and lawful handicaps, from 0–0', () => {
    for (const step of steps) {
      for (const side of SIDES) {
        expect(unwrap(completeSettings(sport.handicap, step[side]))).toEqual(step[side]);
      }
      expect(sport.score(sport.start(termsWith(sport, step))).scoreline).toBe('0-0');
    }
  });

  it('meet every aim from 50% to 99% within 2 points', () => {
    expect(worstMiss).toBeLessThan(0.02);
  });

  it('have the figures that the manual gives', () => {
    const scores = [0.5, 0.75, 0.9, 0.99].map((aim) => meanScores(sport, nearest(aim)));
    const row = [sport.shortName, steps.length - 1, ...scores];
    expect(MANUAL_ROWS).toContain(`| ${row.join(' | ')} |`);
  });

  it('agree with seeded play', () => {
    // College basketball is quick to play, so it tries every step that an aim can choose.
    const chosen =
      id === 'college-basketball' ? steps.slice(0, 34) : [0.55, 0.7, 0.85, 0.99].map(nearest);
    const games = 5000;
    for (const step of chosen) {
      const start = sport.start(termsWith(sport, step));
      const seed = deriveSeed(14, steps.indexOf(step));
      let wins = 0;
      for (let game = 0; game < games; game++) {
        if (sport.score(playOut(sport, start, deriveSeed(seed, game))).winner === 'home') wins++;
      }
      const chance = sport.odds.win(start);
      const error = Math.sqrt((chance * (1 - chance)) / games);
      expect(Math.abs(wins / games - chance)).toBeLessThan(3.5 * error);
    }
  });

  it('leave a match that was stored without their settings as it was', () => {
    const { homeAdvantage, fields, describe } = sport.handicap;
    const keys = fields.filter(({ fine }) => !fine).map(({ key }) => key);
    const stored = perSide((side) =>
      Object.fromEntries(keys.map((key) => [key, homeAdvantage[side][key]!])),
    );
    const [before, after] = [stored, homeAdvantage].map((handicaps) => {
      const terms = termsWith(sport, handicaps);
      const chance = matchupChance(sport, terms);
      const sheet = sport.blankSheet({}, handicaps);
      return { log: played(sport, terms, 1).log, chance, sheet, words: describe(handicaps.home) };
    });
    expect(before).toEqual(after);
  });

  it('come from settings that each help or hurt as they say', () => {
    const { defaults, fields } = sport.handicap;
    for (const field of fields) {
      if (!field.fine || field.kind !== 'number') continue;
      const byValue = Array.from({ length: field.most + 1 }, (_, value) => {
        const home = { ...defaults, [field.key]: value };
        return matchupChance(sport, termsWith(sport, { home, visitor: defaults }));
      });
      const signs = byValue.slice(1).map((chance, index) => Math.sign(chance - byValue[index]!));
      expect(new Set(signs)).toEqual(new Set([field.hurts ? -1 : 1]));
    }
  });
});

it('makes 32 steps of college basketball two whole faces, worth 84–65', () => {
  const sport = sportById('college-basketball');
  const step = sport.handicap.steps({})[32]!;
  expect(step).toMatchObject({ home: { rerolls: '123' }, visitor: { rerolls: '1' } });
  expect(meanScores(sport, step)).toBe('84–65');
  expect(matchupChance(sport, termsWith(sport, step))).toBeCloseTo(0.9892, 4);
});
