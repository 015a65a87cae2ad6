import { nameKey } from '../base/name';
import { perSide, type PerSide } from '../base/side';
import { standardTerms, type Matchup } from '../match/terms';
import { settingsKey, type Settings } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';
import { hasHomeAdvantage } from './home-edge';
import { defaultPolicy, hasHomeEdge, type Policy } from './policy';
import type { Preset } from './preset';

/** The presets that every copy of the program has. */
export function builtInPresets(sport: Sport): Preset[] {
  const { defaults, fields } = sport.handicap;
  const named: [string, Policy][] = [['Level', defaultPolicy(sport, 'even')]];
  if (hasHomeAdvantage(sport)) named.unshift(['Home advantage', defaultPolicy(sport, 'home')]);
  for (const { kind, key, label } of fields) {
    if (kind !== 'faces') continue;
    named.push([
      `No ${label.toLowerCase()}`,
      { kind: 'even', handicap: { ...defaults, [key]: '' } },
    ]);
  }
  return named.map(([name, policy]) => ({ id: `built-in ${name}`, name, sport: sport.id, policy }));
}

export function savedPresets(sport: Sport, stored: readonly Preset[]): Preset[] {
  return stored
    .filter((preset) => preset.sport === sport.id)
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** The names in use within a sport, for `parseName`, apart from the preset being renamed. */
export function takenNames(sport: Sport, stored: readonly Preset[], except?: string): Set<string> {
  const all = [...builtInPresets(sport), ...savedPresets(sport, stored)];
  return new Set(all.filter(({ id }) => id !== except).map(({ name }) => nameKey(name)));
}

/** Both sides' handicaps, under a policy that does not ask who is playing. */
export function fixedHandicaps(sport: Sport, policy: Policy): PerSide<Settings> | null {
  const { defaults } = sport.handicap;
  if (policy.kind === 'even' && !hasHomeEdge(policy))
    return perSide(() => ({ ...defaults, ...policy.handicap }));
  if (policy.kind === 'home')
    return perSide((side) => ({ ...defaults, ...policy.handicaps[side] }));
  return null;
}

export function fixedPolicy(handicaps: PerSide<Settings>): Policy {
  return settingsKey(handicaps.home) === settingsKey(handicaps.visitor)
    ? { kind: 'even', handicap: handicaps.home }
    : { kind: 'home', handicaps };
}

/** The standard terms, under the sport's default policy. */
export function usualMatchup(sport: Sport): Matchup {
  const { rules, handicaps, styles } = standardTerms(sport);
  return { rules, styles, handicaps: fixedHandicaps(sport, defaultPolicy(sport)) ?? handicaps };
}
