import { memo } from '../base/memo';
import { perSide, SIDES, type PerSide } from '../base/side';
import { cachedChance, matchupKey, styleIn, type Matchup } from '../match/terms';
import { settingsKey, type Settings } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';
import type { Rating } from '../teams/rating';
import { ratingValue } from './field-ratings';
import { gradeAt, gradesFor } from './graded';
import { edgeSize, type HomeEdge } from './home-edge';
import { strengthLadder } from './ladder';
import { partsOf, type Policy, type Strength } from './policy';
import { aimedChance, gapFor, usualScale, type RatingScale } from './rating-scale';
import { strengthened } from './strengthen';

/** What a policy may ask about one side. */
interface PolicySide {
  /** From 1, over the whole field. */
  readonly seed: number;
  readonly own: Settings | undefined;
  readonly rating?: Rating;
  readonly style?: string | null;
}

/** The facts from which a policy works out a match's handicaps. */
export interface PolicyInput {
  readonly rules: Settings;
  /** The number of teams in the tournament. */
  readonly field: number;
  /** The field's `middleRating`. */
  readonly middle?: number;
  readonly neutral?: boolean;
  readonly sides: PerSide<PolicySide>;
}

export function handicapsUnder(
  sport: Sport,
  policy: Policy,
  input: PolicyInput,
): PerSide<Settings> {
  const { strength, venue } = partsOf(policy);
  const { rules, sides, middle = 0, neutral } = input;
  const styles = perSide((side) => styleIn(sport, sides[side].style));
  const edge = venue.kind === 'edge' && !neutral ? venue.edge : 0;
  if (strength.kind === 'rating') {
    const ratings = perSide((side) => sides[side].rating);
    const aim = ratedAim(sport, strength.scale, edge, { rules, middle, ratings });
    return strengthLadder(sport, rules, styles).nearest(aim).handicaps;
  }
  const handicaps = byStrength(sport, strength, input);
  if (neutral || venue.kind === 'none') return handicaps;
  switch (venue.kind) {
    case 'sides':
      return perSide((side) => full(sport, venue.handicaps[side]));
    case 'step':
      return { ...handicaps, home: sport.handicap.stepUp(handicaps.home) };
    case 'edge':
      return withEdge(sport, { rules, handicaps, styles }, edge);
  }
}

/** The chance that ratings and a home edge mean Home to have. */
export function ratedAim(
  sport: Sport,
  scale: RatingScale,
  edge: HomeEdge,
  {
    rules,
    middle,
    ratings,
  }: { rules: Settings; middle: number; ratings: PerSide<Rating | undefined> },
): number {
  const { home, visitor } = perSide((side) => ratingValue(sport, scale, ratings[side], middle));
  return aimedChance(sport, scale, home - visitor + edgeSize(sport, rules, scale, edge));
}

function full(sport: Sport, given?: Settings): Settings {
  return { ...sport.handicap.defaults, ...given };
}

function byStrength(
  sport: Sport,
  strength: Exclude<Strength, { kind: 'rating' }>,
  { rules, field, sides }: PolicyInput,
): PerSide<Settings> {
  if (strength.kind === 'even') return perSide(() => full(sport, strength.handicap));
  if (strength.kind === 'team') return perSide((side) => full(sport, sides[side].own));
  const gap = sides.visitor.seed - sides.home.seed;
  const grade = gradeAt(gradesFor(sport, rules, field, strength.upsetRate), Math.abs(gap));
  return gap > 0 ? grade.handicaps : grade.visiting;
}

/** Reads the matchup's chance as a gap in ratings, adds the edge, and strengthens Home to match. */
const withEdge = memo(
  (sport: Sport, matchup: Matchup, edge: HomeEdge) => `${matchupKey(sport, matchup)} ${edge}`,
  (sport, matchup, edge): PerSide<Settings> => {
    const { defaults, homeAdvantage } = sport.handicap;
    const { rules, handicaps, styles } = matchup;
    const plain = SIDES.every((side) => settingsKey(handicaps[side]) === settingsKey(defaults));
    if (plain && edge === 'book') return homeAdvantage;
    const scale = usualScale(sport);
    const size = edgeSize(sport, rules, scale, edge);
    const gap = gapFor(sport, scale, cachedChance(sport, matchup));
    const aim = aimedChance(sport, scale, gap + size);
    return plain
      ? strengthLadder(sport, rules, styles).nearest(aim).handicaps
      : strengthened(sport, matchup, size > 0 ? 'home' : 'visitor', aim);
  },
  1024,
);
