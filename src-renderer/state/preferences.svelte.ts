import { untrack } from 'svelte';
import {
  PREFERENCE_KEYS,
  preferencesFrom,
  preferencesRecord,
  type Preferences,
} from '../../src-shared/library/preferences';
import { library } from './library.svelte';

function stored(): Preferences {
  const record = library.settings.find((setting) => setting.id === 'preferences');
  return preferencesFrom((key) => record?.values[key]);
}

/** How the person likes things shown. Assign to it, and that is saved in the library. */
export const preferences = {} as Preferences;

for (const key of PREFERENCE_KEYS) {
  // Each is derived apart, so that changing one does not disturb what depends on another.
  const value = $derived(stored()[key]);
  Object.defineProperty(preferences, key, {
    enumerable: true,
    get: () => value,
    set: (chosen: unknown) =>
      untrack(() => {
        if (chosen === value) return;
        void library.save({
          put: { settings: [preferencesRecord({ ...stored(), [key]: chosen })] },
        });
      }),
  });
}
