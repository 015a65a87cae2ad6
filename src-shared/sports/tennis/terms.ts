import { counted } from '../../words';
import type { Settings, SettingsSpec } from '../settings';
import type { Handicaps, Terms } from '../sport';

type FinalSet = 'tiebreak' | 'advantage' | 'tiebreak10' | 'match-tiebreak';

export type TennisRules = {
  readonly sets: number;
  readonly noAd: boolean;
  readonly shortSets: boolean;
  readonly finalSet: FinalSet;
  /** Simple scoring's target, or 0 for games and sets. */
  readonly firstTo: number;
};

export type TennisHandicap = { readonly return: number; readonly start: number };
export type TennisTerms = Terms<TennisRules, TennisHandicap>;

export const MOST_RETURN = 3;
export const MOST_START = 2;

const hasSets = (rules: Settings): boolean => !rules.firstTo;

/** False when the whole match is one run of points: simple scoring, or a lone tie-break. */
export function hasGames(rules: Settings): boolean {
  return hasSets(rules) && !(rules.sets === 1 && rules.finalSet === 'match-tiebreak');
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
      key: 'firstTo',
      label: 'Simple scoring',
      hint: 'First to this many points, by two. 0 plays games and sets.',
      kind: 'number',
      least: 0,
      most: 99,
    },
  ],
  defaults: { sets: 3, noAd: false, shortSets: false, finalSet: 'tiebreak', firstTo: 0 },
  describe(rules) {
    if (rules.firstTo > 0) return `First to ${counted(rules.firstTo, 'point')}, by two`;
    if (!hasGames(rules)) return 'One tie-break, to 10 points';
    const set = rules.shortSets ? 'short set' : 'set';
    const length = rules.sets === 1 ? `One ${set}` : `Best of ${rules.sets} ${set}s`;
    const { phrase } = FINAL_SETS[rules.finalSet];
    const decider = rules.sets === 1 ? phrase.replace(' in the deciding set', '') : phrase;
    return [length, rules.noAd && 'no-ad games', decider].filter(Boolean).join(', ');
  },
};

const LEVEL: TennisHandicap = { return: 0, start: 0 };

export const HANDICAP: Handicaps<TennisHandicap> = {
  fields: [
    {
      key: 'return',
      label: 'Return bonus',
      hint: 'Added to every return roll. An ace stays an ace.',
      houseRule: true,
      kind: 'number',
      least: 0,
      most: MOST_RETURN,
    },
    {
      key: 'start',
      label: 'Head start',
      hint: 'Points at the start of each game, tie-breaks aside.',
      houseRule: true,
      kind: 'number',
      least: 0,
      most: MOST_START,
    },
  ],
  defaults: LEVEL,
  describe(handicap) {
    const start = `${handicap.start}-point head start`;
    if (handicap.return === 0) return handicap.start === 0 ? 'No handicap' : start;
    return `Return +${handicap.return}${handicap.start === 0 ? '' : `, ${start}`}`;
  },
  homeAdvantage: { home: { ...LEVEL, return: 1 }, visitor: LEVEL },
  defaultPolicy: 'even',
  stepUp: (handicap) => ({ ...handicap, return: Math.min(handicap.return + 1, MOST_RETURN) }),
};
