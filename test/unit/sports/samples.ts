import fc from 'fast-check';
import { unwrap } from '../../../src-shared/base/result';
import { SIDES } from '../../../src-shared/base/side';
import { playOut } from '../../../src-shared/match/answer';
import { checkTerms, settled, standardTerms } from '../../../src-shared/match/terms';
import { replay } from '../../../src-shared/match/timeline';
import type { Entry } from '../../../src-shared/sports/core/log';
import type { SettingField, SettingValue } from '../../../src-shared/sports/core/settings';
import type { Score, Sport, Terms } from '../../../src-shared/sports/core/sport';

function anyValue(field: SettingField): fc.Arbitrary<SettingValue> {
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
  const handicap = fc
    .record(Object.fromEntries(fields.map((field) => [field.key, anyValue(field)])))
    .filter((given) => !sport.handicap.check?.(given));
  const rules = fc.constantFrom(
    sport.rules.defaults,
    ...sport.rules.lengths.map(({ rules }) => rules),
  );
  return fc
    .tuple(rules, handicap, handicap, fc.constantFrom(...SIDES), fc.boolean())
    .map(([rules, home, visitor, first, knockout]) => {
      const terms = standardTerms(sport, { rules, handicaps: { home, visitor }, first });
      return unwrap(checkTerms(sport, knockout ? settled(sport, terms) : terms));
    });
}

export function played(sport: Sport, terms: Terms, seed: number) {
  const log: Entry[] = [];
  const end = playOut(sport, sport.start(terms), seed, log);
  return { terms, seed, log, end, timeline: unwrap(replay(sport, terms, log)) };
}

/** A nearby seed whose match is level after regulation, which chance alone would seldom test. */
export function closeSeed(sport: Sport, terms: Terms, seed: number) {
  const start = sport.start(terms);
  const tries = sport.overtimeBadge ? 200 : 0;
  const seeds = Array.from({ length: tries }, (_, step) => seed + step);
  const level = ({ overtimes, winner }: Score) => overtimes > 0 || winner === null;
  return seeds.find((next) => level(sport.score(playOut(sport, start, next)))) ?? seed;
}

/** Every answer to a prompt for dice, with its chance. Order matters only between the colours. */
export function everyAnswer({ count, coloured = 0 }: { count: number; coloured?: number }) {
  const plain = [...everyRoll(count - coloured)];
  return [...everyRoll(coloured)].flatMap((first) =>
    plain.map(({ dice, chance }) => ({
      dice: [...first.dice, ...dice],
      chance: first.chance * chance,
    })),
  );
}

function* everyRoll(count: number, face = 6): Generator<{ dice: number[]; chance: number }> {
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
