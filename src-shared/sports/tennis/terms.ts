import { memo } from '../../base/memo';
import { counted } from '../../base/words';
import type { Settings, SettingsSpec } from '../core/settings';
import type { Terms } from '../core/sport';
import type { TennisHandicap } from './handicap';
import { describeTables, TABLE_FIELDS, tablesOf, type VariantId } from './variants';

type FinalSet = 'tiebreak' | 'advantage' | 'tiebreak10' | 'match-tiebreak';

/** `tablesOf` reads the tables in play from these, and any numbers that replace the variant's. */
export type TennisRules = {
  readonly sets: number;
  readonly noAd: boolean;
  readonly shortSets: boolean;
  readonly finalSet: FinalSet;
  /** Simple scoring's target, or 0 for games and sets. */
  readonly firstTo: number;
  /** Whether a match that is one tie-break gives head starts. In release 1 it gave none. */
  readonly tiebreakStart?: boolean;
  readonly variant?: VariantId;
};

export type TennisTerms = Terms<TennisRules, TennisHandicap>;

/** Enough for every strength step, with the stronger side at home and away. */
const CACHED_TERMS = 500;

/** Remembers a result by its key. A match's states share one terms object, so it is keyed once. */
export function cachedByTerms<T>(
  keyOf: (terms: TennisTerms) => string,
  compute: (terms: TennisTerms) => T,
): (terms: TennisTerms) => T {
  const byKey = memo(keyOf, compute, CACHED_TERMS);
  const byObject = new WeakMap<TennisTerms, T>();
  return (terms) => {
    let value = byObject.get(terms);
    if (value === undefined) byObject.set(terms, (value = byKey(terms)));
    return value;
  };
}

const hasSets = (rules: Settings): boolean => !rules.firstTo;

/** False when the whole match is one run of points: simple scoring, or a lone tie-break. */
export function hasGames(rules: Settings): boolean {
  return hasSets(rules) && !(rules.sets === 1 && rules.finalSet === 'match-tiebreak');
}

export function isLoneTiebreak(rules: Settings): boolean {
  return hasSets(rules) && !hasGames(rules);
}

const FINAL_SETS: Readonly<Record<FinalSet, { label: string; phrase: string }>> = {
  tiebreak: { label: 'Tie-break set', phrase: '' },
  advantage: { label: 'Advantage set', phrase: 'no tie-break in the deciding set' },
  tiebreak10: { label: '10-point tie-break', phrase: '10-point tie-break in the deciding set' },
  'match-tiebreak': { label: 'Match tie-break', phrase: 'match tie-break for a deciding set' },
};

export const RULES: SettingsSpec<TennisRules> = {
  fields: [
    {
      key: 'sets',
      label: 'Sets',
      kind: 'choice',
      options: [
        { value: 1, label: 'One set' },
        { value: 3, label: 'Best of 3' },
        { value: 5, label: 'Best of 5' },
      ],
      applies: hasSets,
    },
    {
      key: 'finalSet',
      label: 'Deciding set',
      hint: 'A match tie-break, to 10 points, takes the place of the whole set.',
      kind: 'choice',
      options: Object.entries(FINAL_SETS).map(([value, { label }]) => ({ value, label })),
      applies: hasSets,
    },
    {
      key: 'shortSets',
      label: 'Short sets',
      hint: 'To 4 games, with the tie-break at 4–4.',
      kind: 'flag',
      applies: hasGames,
    },
    {
      key: 'noAd',
      label: 'No-ad games',
      hint: 'At deuce, the next point wins the game.',
      kind: 'flag',
      applies: hasGames,
    },
    {
      key: 'tiebreakStart',
      label: 'Head starts count',
      hint: 'A side’s head start is given once, as the tie-break begins.',
      houseRule: true,
      kind: 'flag',
      applies: isLoneTiebreak,
    },
    {
      key: 'firstTo',
      label: 'Simple scoring',
      hint: 'First to this many points, by two. 0 plays games and sets.',
      kind: 'number',
      least: 0,
      most: 99,
    },
    ...TABLE_FIELDS,
  ],
  defaults: { sets: 3, noAd: false, shortSets: false, finalSet: 'tiebreak', firstTo: 0 },
  describe: (rules) =>
    [describeScoring(rules), describeTables(tablesOf(rules))].filter(Boolean).join(', '),
};

function describeScoring(rules: TennisRules): string {
  if (rules.firstTo > 0) return `First to ${counted(rules.firstTo, 'point')}, by two`;
  if (isLoneTiebreak(rules)) {
    return `One tie-break, to 10 points${rules.tiebreakStart ? '' : ', no head starts'}`;
  }
  const set = rules.shortSets ? 'short set' : 'set';
  const length = rules.sets === 1 ? `One ${set}` : `Best of ${rules.sets} ${set}s`;
  const { phrase } = FINAL_SETS[rules.finalSet];
  const decider = rules.sets === 1 ? phrase.replace(' in the deciding set', '') : phrase;
  return [length, rules.noAd && 'no-ad games', decider].filter(Boolean).join(', ');
}
