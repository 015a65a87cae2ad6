import { reasonOf } from '../../../src-shared/base/result';
import { toasts } from '../../state/toasts.svelte';

/** Puts text or a picture on the clipboard, and says how it went. Resolves to whether it did. */
export async function copy(content: string | Blob, done: string): Promise<boolean> {
  try {
    if (typeof content === 'string') await navigator.clipboard.writeText(content);
    else await navigator.clipboard.write([new ClipboardItem({ [content.type]: content })]);
  } catch (error) {
    toasts.fail(`That could not be copied: ${reasonOf(error)}`);
    return false;
  }
  toasts.show(done);
  return true;
}
