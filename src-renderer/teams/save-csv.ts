import { bridge } from '../app/bridge';
import { toasts } from '../app/toasts.svelte';

/** Asks where to save what `makeCsv` made, and says how it went. `name` has no ending. */
export async function saveCsv(name: string, csv: string): Promise<void> {
  const bytes = new TextEncoder().encode(csv);
  const saved = await bridge.ask('file:save', { kind: 'csv', name, bytes });
  if (!saved.ok) toasts.fail(saved.reason);
  else if (saved.value !== null) toasts.show(`Saved ${saved.value}`);
}
