import { ok, type Result } from '../../src-shared/base/result';
import { bridge } from './bridge';

/** Null if the person cancelled. Main asks, since a page cannot say where its file dialog opens. */
export async function chooseListFile(): Promise<Result<File | null>> {
  const chosen = await bridge.ask('file:choose-list', null);
  if (!chosen.ok) return chosen;
  if (!chosen.value) return ok(null);
  const { name, base64 } = chosen.value;
  return ok(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
}
