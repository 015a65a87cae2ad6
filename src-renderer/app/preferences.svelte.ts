const CHOICES = {
  theme: ['system', 'light', 'dark'],
  /** Null follows the locale. */
  paper: [null, 'a4', 'letter'],
  speed: ['steady', 'slow', 'fast'],
  sound: [true, false],
  /** Off, for those who like suspense. */
  showOdds: [true, false],
  coach: [false, true],
  /** Where a match's dice come from. `shortcut` takes only totals, or who won each point. */
  dice: ['screen', 'real', 'shortcut'],
} as const;

type Preferences = { -readonly [K in keyof typeof CHOICES]: (typeof CHOICES)[K][number] };

function stored<K extends keyof Preferences>(key: K): Preferences[K] {
  const choices: readonly unknown[] = CHOICES[key];
  const text = localStorage.getItem(key);
  return (choices.find((choice) => String(choice) === text) ?? choices[0]) as Preferences[K];
}

const KEYS = Object.keys(CHOICES) as (keyof Preferences)[];

/** How the person likes things shown. Assign to it, and it is remembered. Each starts at its first choice. */
export const preferences = $state(
  Object.fromEntries(KEYS.map((key) => [key, stored(key)])) as Preferences,
);

$effect.root(() => {
  for (const key of KEYS) $effect(() => localStorage.setItem(key, String(preferences[key])));
});
