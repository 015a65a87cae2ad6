import { some, type Noun } from '../base/words';
import type { Sport } from '../sports/core/sport';
import { tallyNoun } from '../sports/core/sport-words';
import { normalBelow, normalQuantile } from './normal';

/** What a gap between two ratings means. */

export const RATING_SCALE_KINDS = ['points', 'elo'] as const;
export type RatingScale = (typeof RATING_SCALE_KINDS)[number];

export const RATING_SCALES: Readonly<Record<RatingScale, { label: string; hint: string }>> = {
  points: { label: 'Points', hint: 'The gap between two ratings is the expected margin.' },
  elo: { label: 'Elo', hint: 'Ratings such as 1500, where a gap of 400 is ten to one.' },
};

const ELO_TENFOLD = 400;
const STAR_IN_ELO = 100;
/** With this, a star is worth a 64% chance on both scales. */
const STAR_IN_SPREADS = 0.36;

export function usualScale(sport: Sport): RatingScale {
  return sport.handicap.ratings.scale;
}

function spreadOf(sport: Sport): number {
  return sport.handicap.ratings.spread;
}

/** The chance that a side rated `gap` above its opponent is meant to have. */
export function aimedChance(sport: Sport, scale: RatingScale, gap: number): number {
  return scale === 'elo'
    ? 1 / (1 + 10 ** (-gap / ELO_TENFOLD))
    : normalBelow(gap / spreadOf(sport));
}

/** The gap for which `aimedChance` gives this chance. */
export function gapFor(sport: Sport, scale: RatingScale, chance: number): number {
  return scale === 'elo'
    ? ELO_TENFOLD * Math.log10(chance / (1 - chance))
    : spreadOf(sport) * normalQuantile(chance);
}

export function starWorth(sport: Sport, scale: RatingScale): number {
  return scale === 'elo' ? STAR_IN_ELO : STAR_IN_SPREADS * spreadOf(sport);
}

/** A round home edge that Home wins about three matches in five with. */
export function usualEdge(sport: Sport, scale: RatingScale): number {
  return Number(gapFor(sport, scale, 3 / 5).toPrecision(1));
}

/** What a scale counts in: "point", "run", "Elo point". */
export function ratingUnit(sport: Sport, scale: RatingScale): Noun {
  return scale === 'elo' ? { one: 'Elo point', many: 'Elo points' } : tallyNoun(sport);
}

/** "3.5 points", "1 run", "100 Elo points". */
export function describeGap(sport: Sport, scale: RatingScale, gap: number): string {
  return some(Number(gap.toFixed(2)), ratingUnit(sport, scale)).replace('-', '−');
}
