import { at } from '../base/arrays';
import { counted, formatCount, inProse, listed } from '../base/words';
import type { Sport } from '../sports/core/sport';
import { formatRating, type Rating } from '../teams/rating';
import type { Team } from '../teams/team';
import { starWorth, usualScale, type RatingScale } from './rating-scale';

/** What the ratings of a whole field come to. */

export type RatedTeam = Pick<Team, 'name' | 'ratings'>;

export interface RatingRemark {
  readonly tone: 'info' | 'warn';
  readonly text: string;
}

const MIDDLE_STARS = 3;
const MOST_NAMED = 3;
/** Ratings in points are margins, so they stay well below this, and Elo ratings well above. */
const LEAST_ELO = 300;
/** Elo ratings that are centred on 0 still lie at least this far apart. */
const LEAST_ELO_RANGE = 200;
const MOST_POINTS_RANGE = 80;
/** Fewer numbers than this may look like ranks or shares by chance. */
const ENOUGH_TO_TELL = 4;

/** The ratings that are numbers, lowest first. */
function numbersIn(sport: Sport, teams: readonly RatedTeam[]): number[] {
  return teams
    .map(({ ratings }) => ratings?.[sport.id])
    .filter((rating) => typeof rating === 'number')
    .sort((a, b) => a - b);
}

function medianOf(sorted: readonly number[]): number {
  const { length } = sorted;
  return length === 0 ? 0 : (at(sorted, (length - 1) >> 1) + at(sorted, length >> 1)) / 2;
}

const middles = new WeakMap<readonly RatedTeam[], { sport: Sport; middle: number }>();

/** The median of the ratings that are numbers. It is cached, so `teams` must never change. */
export function middleRating(sport: Sport, teams: readonly RatedTeam[]): number {
  const known = middles.get(teams);
  if (known?.sport === sport) return known.middle;
  const middle = medianOf(numbersIn(sport, teams));
  middles.set(teams, { sport, middle });
  return middle;
}

/** A rating as a number on a scale. Three stars, or no rating, is the middle of the field. */
export function ratingValue(
  sport: Sport,
  scale: RatingScale,
  rating: Rating | undefined,
  middle: number,
): number {
  if (typeof rating === 'number') return rating;
  return middle + (rating ? (rating.stars - MIDDLE_STARS) * starWorth(sport, scale) : 0);
}

/** The scale that some ratings look to be on, or null if there is no telling. */
function apparentScale(sorted: readonly number[]): RatingScale | null {
  if (sorted.length === 0) return null;
  const range = at(sorted, sorted.length - 1) - at(sorted, 0);
  if (medianOf(sorted) >= LEAST_ELO || range >= LEAST_ELO_RANGE) return 'elo';
  return range > 0 && range < MOST_POINTS_RANGE ? 'points' : null;
}

export function likelyScale(sport: Sport, teams: readonly RatedTeam[]): RatingScale {
  // With no dice there is no spread of margins, by which ratings in points are read.
  if (sport.scoresOnly) return 'elo';
  return apparentScale(numbersIn(sport, teams)) ?? usualScale(sport);
}

/** What an organiser should know before a field plays to its ratings. */
export function ratingRemarks(
  sport: Sport,
  scale: RatingScale,
  teams: readonly RatedTeam[],
): RatingRemark[] {
  const doubt = ratingDoubt(sport, scale, teams);
  const unrated = unratedRemark(sport, teams);
  return [
    ...(doubt ? [{ tone: 'warn', text: doubt } as const] : []),
    ...(unrated ? [unrated] : []),
  ];
}

/** Why the ratings may not mean what the scale takes them to, if there is a reason. */
export function ratingDoubt(
  sport: Sport,
  scale: RatingScale,
  teams: readonly RatedTeam[],
): string | null {
  const sorted = numbersIn(sport, teams);
  if (sorted.length < 2) return null;
  const [least, most] = [at(sorted, 0), at(sorted, sorted.length - 1)];
  const these = `Ratings from ${formatRating(least)} to ${formatRating(most)}`;
  if (sorted.length >= ENOUGH_TO_TELL && sorted.every((rating, place) => rating === place + 1)) {
    return `${these} look like ranks. The higher rating is the stronger, so the team rated 1 plays as the weakest.`;
  }
  if (sorted.length >= ENOUGH_TO_TELL && least > 0 && most < 1 && least < most) {
    return `${these} look like shares of games won. As ratings they are so close that every match is about even.`;
  }
  if ((apparentScale(sorted) ?? scale) === scale) return null;
  return scale === 'points'
    ? `${these} look like Elo, but are read as points, which makes matches very one-sided.`
    : `${these} look like points, but are read as Elo, which makes every match about even.`;
}

function unratedRemark(sport: Sport, teams: readonly RatedTeam[]): RatingRemark | null {
  const names = teams
    .filter(({ ratings }) => ratings?.[sport.id] === undefined)
    .map(({ name }) => name);
  if (names.length === 0) return null;
  if (names.length === teams.length) {
    const text = `No team has a rating for ${sport.shortName.toLowerCase()}, so all play as equals.`;
    return { tone: 'warn', text };
  }
  const named = names.slice(0, MOST_NAMED + (names.length === MOST_NAMED + 1 ? 1 : 0));
  const more = names.length - named.length;
  const who = listed([...named.map(inProse), ...(more > 0 ? [`${formatCount(more)} more`] : [])]);
  const numbers = numbersIn(sport, teams);
  const middle =
    numbers.length > 0 ? formatRating(medianOf(numbers)) : counted(MIDDLE_STARS, 'star');
  const text = `No rating for ${who}. A team without one plays as the middle of the field: ${middle}.`;
  return { tone: 'info', text };
}
