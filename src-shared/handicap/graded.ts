import { meetingChance, standardTerms } from '../match/terms';
import { memo } from '../memo';
import { at } from '../result';
import { swapped, type PerSide } from '../side';
import { settingsKey, type Settings } from '../sports/settings';
import type { Sport } from '../sports/sport';
import { dialOf, effortOf, variations } from './space';
import { knockoutUpsetRate } from './upset-rate';

/**
 * Dice make all teams equal, so seeds mean nothing until the higher seed is given an edge. Here
 * its log-odds grow in step with the gap, at the slope that comes closest to the rate asked for.
 */

export const UPSET_RATES = { least: 0.05, most: 0.5, usual: 0.25 } as const;

/** Handicaps for a higher seed at Home, and its exact chance with them. */
interface Rung {
  readonly handicaps: PerSide<Settings>;
  readonly chance: number;
  readonly effort: number;
}

/** What is played at gaps in seeds of `from` to `to`. */
export interface Grade extends Rung {
  readonly from: number;
  readonly to: number;
  /** The same handicaps, for a higher seed that is visiting. */
  readonly visiting: PerSide<Settings>;
}

const MOST_GRADES = 8;
/** A less simple handicap earns a rung only if its chance is this far from every other's. */
const RUNG_SPACING = 0.015;
/** In log-odds: how much nearer a rung must be for each change that it needs beyond the first. */
const PRICE_OF_EFFORT = 0.1;
const STEEPEST = 256;
const HALVINGS = 20;

const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

/** The steps that the sport has, simplest first. */
const ladderOf = memo(
  (sport: Sport, rules: Settings) => `${sport.id} ${settingsKey(rules)}`,
  (sport, rules): Rung[] => {
    const level = standardTerms(sport, { rules });
    const { defaults, fields } = sport.handicap;
    const dial = dialOf(sport);
    const higher = variations(defaults, dial ? [dial] : fields);
    const pairs = (dial ? [defaults] : higher)
      .flatMap((visitor) => higher.map((home) => ({ home, visitor })))
      .map((handicaps) => ({ handicaps, effort: effortOf(sport, level.handicaps, handicaps) }))
      .sort((a, b) => a.effort - b.effort);
    const rungs: Rung[] = [];
    for (const { handicaps, effort } of pairs) {
      const chance = meetingChance(sport, { ...level, handicaps });
      const fresh = rungs.every((rung) => Math.abs(rung.chance - chance) >= RUNG_SPACING);
      if (fresh && chance < 1 && chance >= (rungs[0]?.chance ?? 0)) {
        rungs.push({ handicaps, chance, effort });
      }
    }
    return rungs;
  },
);

function gradesAt(ladder: readonly Rung[], field: number, slope: number): Grade[] {
  const widest = Math.max(field - 1, 1);
  const bands = Math.min(widest, MOST_GRADES);
  const grades: Grade[] = [];
  for (let band = 0; band < bands; band++) {
    const from = Math.floor((band * widest) / bands) + 1;
    const to = Math.floor(((band + 1) * widest) / bands);
    const wanted = (slope * (from + to)) / 2 / widest;
    const miss = ({ chance, effort }: Rung): number =>
      Math.abs(logOdds(chance) - wanted) + PRICE_OF_EFFORT * Math.max(effort - 1, 0);
    const rung = ladder.reduce((best, next) => (miss(next) < miss(best) ? next : best));
    const joined = grades.at(-1)?.handicaps === rung.handicaps ? grades.pop() : undefined;
    grades.push({ ...rung, from: joined?.from ?? from, to, visiting: swapped(rung.handicaps) });
  }
  return grades;
}

/** At most eight grades, which cover every gap in a field and never weaken as it widens. */
export const gradesFor = memo(
  (sport: Sport, rules: Settings, field: number, upsetRate: number) =>
    `${sport.id} ${field} ${upsetRate} ${settingsKey(rules)}`,
  (sport, rules, field, upsetRate): readonly Grade[] => {
    const ladder = ladderOf(sport, rules);
    const excess = (slope: number): number => {
      const grades = gradesAt(ladder, field, slope);
      return knockoutUpsetRate(field, (gap) => gradeAt(grades, gap).chance) - upsetRate;
    };
    let [gentle, steep] = [0, STEEPEST];
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (gentle + steep) / 2;
      if (excess(middle) > 1e-9) gentle = middle;
      else steep = middle;
    }
    const closer = Math.abs(excess(gentle)) <= Math.abs(excess(steep)) ? gentle : steep;
    return gradesAt(ladder, field, closer);
  },
);

export function gradeAt(grades: readonly Grade[], gap: number): Grade {
  return grades.find(({ to }) => gap <= to) ?? at(grades, grades.length - 1);
}
