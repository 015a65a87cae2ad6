import type { HandedFile } from '../../../src-shared/ipc/storage-status';
import { bridge } from '../../state/bridge';
import { isDialogOpen } from '../../state/commands';
import { toasts } from '../../state/toasts.svelte';

/** Dialogs come and go in many places, and none of them tells. */
const LOOK_AGAIN_MS = 200;

/**
 * Calls `open` with each file that was double-clicked, once `isFree` and no dialog is open. It is
 * offered again until the function returned is called with its id.
 */
export function onHandedFile(
  isFree: () => boolean,
  open: (id: number) => void,
): (id: number) => void {
  let waiting = $state.raw<readonly HandedFile[]>([]);

  function hear(files: readonly HandedFile[]): void {
    const added = files.find(({ id }) => !waiting.some((file) => file.id === id));
    if (added && isDialogOpen()) toasts.show(`“${added.name}” will open after this dialog.`);
    waiting = files;
  }

  $effect(() => bridge.on('archive:handed', hear));
  $effect(() => {
    const [first] = waiting;
    if (!first || !isFree()) return;
    const timer = setInterval(() => isDialogOpen() || open(first.id), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  });

  return (id) => {
    waiting = waiting.filter((file) => file.id !== id);
    void bridge.ask('archive:let-go', id);
  };
}
