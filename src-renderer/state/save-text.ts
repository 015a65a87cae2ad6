import { bridge } from './bridge';
import { toasts } from './toasts.svelte';

/** Asks where to save some text, and says how it went. `name` has no ending. */
export async function saveText(kind: 'csv' | 'json', name: string, text: string): Promise<void> {
  const bytes = new TextEncoder().encode(text);
  const saved = await bridge.ask('file:save', { kind, name, bytes });
  if (!saved.ok) toasts.fail(saved.reason);
  else if (saved.value !== null) toasts.show(`Saved ${saved.value}`);
}
