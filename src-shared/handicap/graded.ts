import { at } from '../base/arrays';
import { memo } from '../base/memo';
import { swapped, type PerSide } from '../base/side';
import { matchupChance, standardTerms } from '../match/terms';
import { settingsKey, type Settings } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';
import { coarseFieldsOf, effortOf, variations, wideFieldOf } from './variations';
import { knockoutUpsetRate } from './upset-rate';

/**
 * The graded policy gives the higher seed an edge, since dice alone make all teams equal. The
 * higher seed's log-odds grow in proportion to the gap in seeds, at the slope that comes closest to
 * the upset rate asked for.
 */

export const UPSET_RATES = { least: 0.05, most: 0.5, usual: 0.25 } as const;

/** Handicaps for a higher seed at Home, and its exact chance with them. */
interface GradeOption {
  readonly handicaps: PerSide<Settings>;
  readonly chance: number;
  readonly effort: number;
}

/** The handicaps for two teams whose seeds are `from` to `to` apart. */
export interface Grade extends GradeOption {
  readonly from: number;
  readonly to: number;
  /** The same handicaps, for a higher seed that is visiting. */
  readonly visiting: PerSide<Settings>;
}

const MOST_GRADES = 8;
/** A less simple handicap is offered only if its chance is this far from every other's. */
const OPTION_SPACING = 0.015;
/** Favours simple handicaps: each change beyond the first counts as this much error in log-odds. */
const PRICE_OF_EFFORT = 0.1;
const STEEPEST = 256;
const HALVINGS = 20;

const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

/** The sport's handicaps for a higher seed that give distinct chances, simplest first. */
const gradeOptionsOf = memo(
  (sport: Sport, rules: Settings) => `${sport.id} ${settingsKey(rules)}`,
  (sport, rules): GradeOption[] => {
    const level = standardTerms(sport, { rules });
    const { defaults } = sport.handicap;
    const wideField = wideFieldOf(sport);
    const higher = variations(defaults, wideField ? [wideField] : coarseFieldsOf(sport));
    const pairs = (wideField ? [defaults] : higher)
      .flatMap((visitor) => higher.map((home) => ({ home, visitor })))
      .map((handicaps) => ({ handicaps, effort: effortOf(sport, level.handicaps, handicaps) }))
      .sort((a, b) => a.effort - b.effort);
    const options: GradeOption[] = [];
    for (const { handicaps, effort } of pairs) {
      const chance = matchupChance(sport, { ...level, handicaps });
      const fresh = options.every((option) => Math.abs(option.chance - chance) >= OPTION_SPACING);
      if (fresh && chance < 1 && chance >= (options[0]?.chance ?? 0)) {
        options.push({ handicaps, chance, effort });
      }
    }
    return options;
  },
);

function gradesAt(options: readonly GradeOption[], field: number, slope: number): Grade[] {
  const widest = Math.max(field - 1, 1);
  const bands = Math.min(widest, MOST_GRADES);
  const grades: Grade[] = [];
  for (let band = 0; band < bands; band++) {
    const from = Math.floor((band * widest) / bands) + 1;
    const to = Math.floor(((band + 1) * widest) / bands);
    const wanted = (slope * (from + to)) / 2 / widest;
    const miss = ({ chance, effort }: GradeOption): number =>
      Math.abs(logOdds(chance) - wanted) + PRICE_OF_EFFORT * Math.max(effort - 1, 0);
    const option = options.reduce((best, next) => (miss(next) < miss(best) ? next : best));
    const joined = grades.at(-1)?.handicaps === option.handicaps ? grades.pop() : undefined;
    grades.push({ ...option, from: joined?.from ?? from, to, visiting: swapped(option.handicaps) });
  }
  return grades;
}

/** At most eight grades, which cover every gap in a field and never weaken as it widens. */
export const gradesFor = memo(
  (sport: Sport, rules: Settings, field: number, upsetRate: number) =>
    `${sport.id} ${field} ${upsetRate} ${settingsKey(rules)}`,
  (sport, rules, field, upsetRate): readonly Grade[] => {
    const options = gradeOptionsOf(sport, rules);
    const excess = (slope: number): number => {
      const grades = gradesAt(options, field, slope);
      return knockoutUpsetRate(field, (gap) => gradeAt(grades, gap).chance) - upsetRate;
    };
    let [gentle, steep] = [0, STEEPEST];
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (gentle + steep) / 2;
      if (excess(middle) > 1e-9) gentle = middle;
      else steep = middle;
    }
    const closer = Math.abs(excess(gentle)) <= Math.abs(excess(steep)) ? gentle : steep;
    return gradesAt(options, field, closer);
  },
);

export function gradeAt(grades: readonly Grade[], gap: number): Grade {
  return grades.find(({ to }) => gap <= to) ?? at(grades, grades.length - 1);
}
