import fc from 'fast-check';
import { playOut } from '../../../src-shared/match/answer';
import type { Entry } from '../../../src-shared/match/log';
import { checkTerms, standardTerms } from '../../../src-shared/match/terms';
import { replay } from '../../../src-shared/match/timeline';
import { unwrap } from '../../../src-shared/result';
import { SIDES } from '../../../src-shared/side';
import type { Field, SettingValue } from '../../../src-shared/sports/settings';
import type { Sport, Terms } from '../../../src-shared/sports/sport';

function anyValue(field: Field): fc.Arbitrary<SettingValue> {
  switch (field.kind) {
    case 'faces':
      return fc.subarray([...'123456']).map((faces) => faces.join(''));
    case 'flag':
      return fc.boolean();
    case 'choice':
      return fc.constantFrom(...field.options.map(({ value }) => value));
    case 'number':
      // Mostly small, since a huge head start makes for a game with nothing to test in it.
      return fc.oneof(
        {
          weight: 4,
          arbitrary: fc.integer({ min: field.least, max: Math.min(field.least + 2, field.most) }),
        },
        fc.integer({ min: field.least, max: field.most }),
      );
  }
}

export function anyTerms(sport: Sport): fc.Arbitrary<Terms> {
  const { fields } = sport.handicap;
  const handicap = fc.record(
    Object.fromEntries(fields.map((field) => [field.key, anyValue(field)])),
  );
  const rules = fc.constantFrom(
    sport.rules.defaults,
    ...sport.rules.lengths.map(({ rules }) => rules),
  );
  return fc
    .tuple(rules, handicap, handicap, fc.constantFrom(...SIDES))
    .map(([rules, home, visitor, first]) =>
      unwrap(
        checkTerms(sport, standardTerms(sport, { rules, handicaps: { home, visitor }, first })),
      ),
    );
}

export function played(sport: Sport, terms: Terms, seed: number) {
  const log: Entry[] = [];
  const end = playOut(sport, sport.start(terms), seed, log);
  return { terms, seed, log, end, timeline: unwrap(replay(sport, terms, log)) };
}

/** A nearby seed whose match goes to overtime, which chance alone would seldom test. */
export function closeSeed(sport: Sport, terms: Terms, seed: number) {
  const start = sport.start(terms);
  const tries = sport.overtimeBadge ? 200 : 0;
  const seeds = Array.from({ length: tries }, (_, step) => seed + step);
  return seeds.find((next) => sport.score(playOut(sport, start, next)).overtimes > 0) ?? seed;
}

/** Every roll of some dice, their order aside, with its chance. */
export function* everyRoll(count: number, face = 6): Generator<{ dice: number[]; chance: number }> {
  if (face === 1) return yield { dice: Array(count).fill(1), chance: 6 ** -count };
  for (let showing = 0, ways = 1; showing <= count; ways *= (count - showing) / ++showing) {
    for (const { dice, chance } of everyRoll(count - showing, face - 1)) {
      yield {
        dice: [...Array(showing).fill(face), ...dice],
        chance: (chance * ways) / 6 ** showing,
      };
    }
  }
}
