import { nameKey } from '../library/name';
import type { Preset } from '../library/preset';
import { perSide, type PerSide } from '../side';
import { settingsKey, type Settings } from '../sports/settings';
import type { Sport } from '../sports/sport';
import { defaultPolicy, type Policy } from './policy';

/** The presets that every copy of the program has. */
export function builtInPresets(sport: Sport): Preset[] {
  const { defaults, fields } = sport.handicap;
  const named: [string, Policy][] = [
    ['Home advantage', defaultPolicy(sport, 'home')],
    ['Level', defaultPolicy(sport, 'even')],
  ];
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
  if (policy.kind === 'even') return perSide(() => ({ ...defaults, ...policy.handicap }));
  if (policy.kind === 'home')
    return perSide((side) => ({ ...defaults, ...policy.handicaps[side] }));
  return null;
}

export function fixedPolicy(handicaps: PerSide<Settings>): Policy {
  return settingsKey(handicaps.home) === settingsKey(handicaps.visitor)
    ? { kind: 'even', handicap: handicaps.home }
    : { kind: 'home', handicaps };
}

export function usesHouseRule(sport: Sport, { home, visitor }: PerSide<Settings>): boolean {
  const { defaults, fields } = sport.handicap;
  return fields.some(
    ({ key, houseRule }) =>
      houseRule && (home[key] !== defaults[key] || visitor[key] !== defaults[key]),
  );
}
