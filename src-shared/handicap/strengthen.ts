import { at } from '../base/arrays';
import { withSide, type PerSide, type Side } from '../base/side';
import type { Chances } from '../match/chances';
import { matchupChances, type Matchup } from '../match/terms';
import { settingsKey, type Settings } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';
import { Ladder, type Rung } from './ladder';
import { fineFieldsOf, variations } from './variations';

/** Brings Home's chance near an aim by changing one side's handicap, with no head start. */

/** A fine step is added only if it comes nearer by this much. */
const WORTH = 0.001;

/** `handicaps` are that side's, weakest first. */
function ladderOf(sport: Sport, matchup: Matchup, side: Side, handicaps: Settings[]): Ladder {
  const ordered = side === 'home' ? handicaps : handicaps.toReversed();
  const pairs = ordered.map((handicap) => withSide(matchup.handicaps, side, handicap));
  const unchanged = ordered.map(settingsKey).indexOf(settingsKey(matchup.handicaps[side]));
  const chancesWith = (pair: PerSide<Settings>): Chances =>
    matchupChances(sport, { ...matchup, handicaps: pair });
  return new Ladder(chancesWith, pairs, Math.max(unchanged, 0));
}

function stepsUpFrom(sport: Sport, handicap: Settings): Settings[] {
  const next = sport.handicap.stepUp(handicap);
  return [
    handicap,
    ...(settingsKey(next) === settingsKey(handicap) || sport.handicap.check?.(next)
      ? []
      : stepsUpFrom(sport, next)),
  ];
}

/** For each of the sport's fine settings, its value for one side that comes nearest. */
export function finelyTuned(sport: Sport, matchup: Matchup, side: Side, aim: number): Rung[] {
  return fineFieldsOf(sport).map((field) => {
    const values = variations(matchup.handicaps[side], [field]);
    // With other handicaps on top, the greatest values may take a game past its limits.
    const works = (handicap: Settings): boolean => !sport.handicap.check?.(handicap);
    const all = works(at(values, values.length - 1)) ? values : values.filter(works);
    return ladderOf(sport, matchup, side, field.hurts ? all.reverse() : all).nearest(aim);
  });
}

/** Gives one side whole steps up, and then fine ones. The aim must be in its favour. */
export function strengthened(
  sport: Sport,
  matchup: Matchup,
  side: Side,
  aim: number,
): PerSide<Settings> {
  const whole = ladderOf(sport, matchup, side, stepsUpFrom(sport, matchup.handicaps[side])).around(
    aim,
  );
  const { handicaps } = whole[side === 'home' ? 0 : 1];
  const fine = finelyTuned(sport, { ...matchup, handicaps }, side, aim);
  const miss = ({ chance }: Rung): number => Math.abs(chance - aim);
  return [...whole, ...fine].reduce((best, next) => (miss(next) < miss(best) - WORTH ? next : best))
    .handicaps;
}
