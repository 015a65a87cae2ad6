import { library } from './library.svelte';
import { toasts } from './toasts.svelte';

/** Asks where to save a tournament, a season, or (given null) the whole library, and says how it went. */
export async function exportArchive(tournament: string | null): Promise<void> {
  const saved = await library.read('archive:export', { tournament });
  if (!saved.ok) toasts.fail(saved.reason);
  else if (saved.value) toasts.show(`Exported to ${saved.value}`);
}
