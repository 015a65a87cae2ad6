import type { Settings } from '../sports/core/settings';

/** What each preference can be. It starts as the first of its list. */
const PREFERENCE_CHOICES = {
  theme: ['system', 'light', 'dark'],
  /** Null follows the region. */
  paper: [null, 'a4', 'letter'],
  /** One of `CSV_STYLES`. Null follows the region. */
  csv: [null, 'commas', 'semicolons', 'semicolons-point'],
  speed: ['steady', 'slow', 'fast'],
  sound: [true, false],
  /** Off, for those who like suspense. */
  showOdds: [true, false],
  coach: [false, true],
  /** Where a match's dice come from. `shortcut` takes only totals, or who won each point. */
  dice: ['screen', 'real', 'shortcut'],
} as const;

export type Preferences = {
  -readonly [K in keyof typeof PREFERENCE_CHOICES]: (typeof PREFERENCE_CHOICES)[K][number];
};

/** As they are stored. One that is null is left out. Read them with `preferencesFrom`. */
export interface PreferencesRecord {
  readonly id: 'preferences';
  readonly values: Settings;
}

export const PREFERENCE_KEYS = Object.keys(PREFERENCE_CHOICES) as readonly (keyof Preferences)[];

/** Every preference, from whatever `given` says of each. One that it does not know is as new. */
export function preferencesFrom(given: (key: keyof Preferences) => unknown): Preferences {
  const entries = PREFERENCE_KEYS.map((key) => {
    const choices: readonly unknown[] = PREFERENCE_CHOICES[key];
    const chosen = choices.findIndex((choice) => String(choice) === String(given(key)));
    return [key, choices[Math.max(chosen, 0)]];
  });
  return Object.fromEntries(entries);
}

export function preferencesRecord(preferences: Preferences): PreferencesRecord {
  const chosen = Object.entries(preferences).flatMap(([key, value]) =>
    value === null ? [] : [[key, value] as const],
  );
  return { id: 'preferences', values: Object.fromEntries(chosen) };
}
