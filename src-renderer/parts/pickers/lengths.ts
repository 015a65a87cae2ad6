import {
  completeSettings,
  settingsKey,
  type Settings,
  type SettingsSpec,
} from '../../../src-shared/sports/core/settings';
import type { Rulebook, Sport } from '../../../src-shared/sports/core/sport';
import { lengthHint } from '../../../src-shared/sports/tennis/lengths';
import { isTableSetting, tablesOf, withTables } from '../../../src-shared/sports/tennis/variants';

/** A length and a set of tables are chosen apart, so that changing one keeps the other. */

type Lengths = Rulebook<Settings>['lengths'];

export function hasTables(sport: Sport): boolean {
  return sport.board === 'tennis';
}

/** The sport's lengths, under the tables of `rules`. One that cannot be played has no hint. */
export function lengthsFor(sport: Sport, rules: Settings): Lengths {
  if (!hasTables(sport)) return sport.rules.lengths;
  return sport.rules.lengths.map(({ id, label, rules: scoring }) => {
    const both = withTables(scoring, tablesOf(rules));
    const hint = completeSettings(sport.rules, both).ok ? lengthHint(both) : '';
    return { id, label, hint, rules: both };
  });
}

export function lengthOf(lengths: Lengths, rules: Settings): Lengths[number] | undefined {
  // A switch that is off is the same as one that is left out.
  const keyOf = (settings: Settings): string => {
    const set = Object.entries(settings).filter(
      ([key, value]) => value !== false && !isTableSetting(key),
    );
    return settingsKey(Object.fromEntries(set));
  };
  return lengths.find((length) => keyOf(length.rules) === keyOf(rules));
}

export function scoringSpec(sport: Sport): SettingsSpec<Settings> {
  return { ...sport.rules, fields: sport.rules.fields.filter(({ key }) => !isTableSetting(key)) };
}
