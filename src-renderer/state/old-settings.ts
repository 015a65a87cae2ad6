import { library } from './library.svelte';

/**
 * Moves what format 1 kept in localStorage into the library. Only the window can read it, so this
 * part of the upgrade happens here, once the library has opened with no problem.
 */
export async function moveOldSettings(): Promise<void> {
  if (localStorage.length === 0) return;
  const { recordsFromLocalStorage } =
    await import('../../src-shared/library/formats/local-storage-1');
  const ids = library.tournaments.map(({ id }) => id);
  const old = recordsFromLocalStorage(new Map(Object.entries(localStorage)), ids);
  // A crash can leave localStorage uncleared, and must not then undo later choices.
  const moved = library.settings.some(({ id }) => id === 'preferences');
  if (moved || (await library.save({ put: old }))) localStorage.clear();
}
