import { perSide, SIDES, type PerSide, type Side } from '../../src-shared/base/side';
import { formatChance, listed } from '../../src-shared/base/words';
import { ratedAim } from '../../src-shared/handicap/apply-policy';
import { middleRating, ratingDoubt } from '../../src-shared/handicap/field-ratings';
import { parseEdge, type HomeEdge } from '../../src-shared/handicap/home-edge';
import { strengthLadder } from '../../src-shared/handicap/ladder';
import type { Policy } from '../../src-shared/handicap/policy';
import {
  RATING_SCALE_KINDS,
  usualScale,
  type RatingScale,
} from '../../src-shared/handicap/rating-scale';
import type { Matchup } from '../../src-shared/match/terms';
import type { Settings } from '../../src-shared/sports/core/settings';
import type { Sport } from '../../src-shared/sports/core/sport';
import { parseRating, type Rating } from '../../src-shared/teams/rating';
import { flagsIn, UsageError, type FlagGroup, type Flags } from './flags';

/** For one match or for a tournament. */
export const SCALE_FLAGS: FlagGroup = {
  title: 'Strength',
  flags: [
    ['--rating-scale <SCALE>', `${listed(RATING_SCALE_KINDS, 'or')} (default: the sport’s)`],
    ['--home-edge <N>', 'Home’s advantage in the ratings’ units, or book (default: 0)'],
  ],
};

export const SIDE_RATING_FLAGS: FlagGroup['flags'] = [
  ['--home-rating <N>', 'Home’s rating: the dice then play to the gap'],
  ['--visitor-rating <N>', 'the same for the Visitors'],
];

const RATING_FLAGS = SIDES.map((side) => `--${side}-rating`);
/** A true chance that is further than this from the ratings' is pointed out. */
const NOTICEABLE_MISS = 0.025;

function scaleOf(flags: Flags, sport: Sport): RatingScale {
  return flags.choice('--rating-scale', RATING_SCALE_KINDS) ?? usualScale(sport);
}

function edgeOf(flags: Flags): HomeEdge | undefined {
  const book = flags.text('--home-edge')?.trim().toLowerCase() === 'book';
  return book ? 'book' : flags.read('--home-edge', parseEdge);
}

/** A tournament's policy, with any `--rating-scale` and `--home-edge`. */
export function withScaleFlags(flags: Flags, sport: Sport, policy: Policy): Policy {
  const edge = edgeOf(flags);
  if (policy.kind === 'rating') {
    return { kind: 'rating', scale: scaleOf(flags, sport), ...(edge ? { edge } : {}) };
  }
  flags.forbid(['--rating-scale'], 'goes only with --handicap rating.');
  if (policy.kind === 'home' || policy.kind === 'team-and-home') {
    const why = 'which has a home advantage of its own. Use rating, even, team or graded.';
    flags.forbid(['--home-edge'], `does not go with --handicap ${policy.kind}, ${why}`);
    return policy;
  }
  return edge ? { ...policy, edge } : policy;
}

/** The flags that make one match a rated one, in the order typed. */
export function ratingFlagsGiven(flags: Flags): string[] {
  return flags.among([...RATING_FLAGS, ...flagsIn([SCALE_FLAGS])]);
}

/**
 * The handicaps that play to two ratings. A home edge alone is an edge between equals.
 * `first` is who starts, unless that is still to be tossed for.
 */
export function ratedHandicaps(
  flags: Flags,
  sport: Sport,
  { rules, styles }: Omit<Matchup, 'handicaps'>,
  first: Side | undefined,
  warnings: string[],
): PerSide<Settings> {
  const ratings = ratingsOf(flags);
  const [scale, edge] = [scaleOf(flags, sport), edgeOf(flags) ?? 0];
  const teams = SIDES.flatMap((name) => {
    const rating = ratings[name];
    return rating === undefined ? [] : { name, ratings: { [sport.id]: rating } };
  });
  const middle = middleRating(sport, teams);
  const aim = ratedAim(sport, scale, edge, { rules, middle, ratings });
  const { handicaps, chance } = strengthLadder(sport, rules, styles, first).nearest(aim);

  const doubt = flags.has('--rating-scale') ? null : ratingDoubt(sport, scale, teams);
  if (doubt) warnings.push(`${doubt} --rating-scale says which they are.`);
  if (Math.abs(chance - aim) > NOTICEABLE_MISS) {
    const [wanted, reached] = [aim, chance].map((each) => formatChance(each, 1));
    warnings.push(`The ratings give Home ${wanted}, and the nearest the dice come is ${reached}.`);
  }
  return handicaps;
}

function ratingsOf(flags: Flags): PerSide<Rating | undefined> {
  const ratings = perSide((side) => flags.read(`--${side}-rating`, parseRating));
  const missing = RATING_FLAGS.filter((flag) => !flags.has(flag));
  if (missing.length === 1) {
    throw new UsageError(`${flags.among(RATING_FLAGS).join()} needs ${missing.join()} too.`);
  }
  if (missing.length > 0 && !flags.has('--home-edge')) {
    throw new UsageError(`--rating-scale needs ${listed(RATING_FLAGS)}, or --home-edge.`);
  }
  return ratings;
}
