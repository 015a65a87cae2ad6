import { SIDES } from '../../../src-shared/base/side';
import type { RatedTeam } from '../../../src-shared/handicap/field-ratings';
import { bookChances, hasHomeAdvantage, isInTheBook } from '../../../src-shared/handicap/home-edge';
import {
  defaultPolicy,
  fairPolicy,
  ratedPolicy,
  type Policy,
} from '../../../src-shared/handicap/policy';
import { fixedHandicaps } from '../../../src-shared/handicap/presets';
import { cachedChance, standardTerms } from '../../../src-shared/match/terms';
import { formatChances } from '../../../src-shared/odds/chance-words';
import { settingsKey, type Settings } from '../../../src-shared/sports/core/settings';
import type { Sport } from '../../../src-shared/sports/core/sport';
import type { Option } from '../../ui/option';

/** The answers to the one question that a set-up asks about handicaps. */
export type Contest = 'fair' | 'book' | 'strength' | 'more';

export function contestOptions(sport: Sport, rules: Settings): Option<Contest>[] {
  const houseRule = !isInTheBook(sport);
  const { home, draw } = formatChances(bookChances(sport, rules));
  const homeWins = `Home wins ${home} of matches${draw ? ` and draws ${draw}` : ''}`;
  const book: Option<Contest> = houseRule
    ? { value: 'book', label: 'Home advantage', hint: `${homeWins}. A house rule.` }
    : { value: 'book', label: 'The book’s home advantage', hint: `${homeWins}.` };
  const even = Math.abs(cachedChance(sport, standardTerms(sport, { rules })) - 0.5) < 0.005;
  return [
    even
      ? { value: 'fair', label: 'A fair contest', hint: 'Nobody has an edge: 50–50.' }
      : { value: 'fair', label: 'No handicaps', hint: 'The rules themselves favour one side.' },
    ...(hasHomeAdvantage(sport) ? [book] : []),
    { value: 'strength', label: 'By strength', hint: 'Teams play to their stars or ratings.' },
    { value: 'more', label: 'More choices', hint: 'Your own handicaps, or grades by seed.' },
  ];
}

export function contestOf(sport: Sport, policy: Policy): Contest {
  if (policy.kind === 'rating') return 'strength';
  const handicaps = fixedHandicaps(sport, policy);
  const { defaults, homeAdvantage } = sport.handicap;
  const are = (wanted: typeof homeAdvantage): boolean =>
    SIDES.every((side) => handicaps && settingsKey(handicaps[side]) === settingsKey(wanted[side]));
  if (are({ home: defaults, visitor: defaults })) return 'fair';
  return are(homeAdvantage) ? 'book' : 'more';
}

/** The policy that an answer starts from. More choices start from the one in force. */
export function policyFor(
  sport: Sport,
  contest: Contest,
  teams: readonly RatedTeam[],
  current: Policy,
): Policy {
  if (contest === 'fair') return fairPolicy(sport);
  if (contest === 'book') return defaultPolicy(sport, 'home');
  return contest === 'strength' ? ratedPolicy(sport, teams) : current;
}
