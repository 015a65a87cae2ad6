import type { Side } from '../base/side';
import type { Matchup } from '../match/terms';
import type { Sport } from '../sports/core/sport';
import type { Experiment } from './experiment';
import type { Theory } from './theory';

/** One set-up, with what is known of it in theory and by experiment. */
export interface Study {
  /** "A" */
  readonly letter: string;
  readonly sport: Sport;
  readonly matchup: Matchup;
  readonly theory: Theory;
  readonly experiment: Experiment | null;
}

/** A side's handicap, and its style in a sport that has them. */
export function describeSide({ sport, matchup }: Study, side: Side): string {
  const style = sport.choices?.styles.find(({ id }) => id === matchup.styles[side]);
  const handicap = sport.handicap.describe(matchup.handicaps[side]);
  return style ? `${handicap}; style: ${style.label}` : handicap;
}
