import type { Request } from '../../src-shared/ipc/channels';
import { bridge } from './bridge';
import { toasts } from './toasts.svelte';

/** Asks where to save a file, and says how it went. `name` has no ending. */
export async function saveFile(file: Request<'file:save'>): Promise<void> {
  const saved = await bridge.ask('file:save', file);
  if (!saved.ok) toasts.fail(saved.reason);
  else if (saved.value !== null) toasts.show(`Saved ${saved.value}`);
}

export function saveText(
  kind: 'csv' | 'boxcarsgame' | 'html',
  name: string,
  text: string,
): Promise<void> {
  return saveFile({ kind, name, bytes: new TextEncoder().encode(text) });
}
