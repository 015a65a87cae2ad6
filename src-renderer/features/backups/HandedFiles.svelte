<!-- @component Has each double-clicked file opened in turn, and says so while a dialog holds one up. -->
<script lang="ts">
  import type { HandedFile } from '../../../src-shared/ipc/storage-status';
  import { bridge } from '../../state/bridge';
  import { isDialogOpen } from '../../state/commands';

  /** Dialogs come and go in many places, and none of them tells. */
  const LOOK_AGAIN_MS = 200;

  interface Props {
    /** Whether the library is ready for an import, and none is under way. */
    free: boolean;
    /** The id of the file that is open now. */
    current: number | null;
    onopen: (id: number) => void;
  }

  const { free, current, onopen }: Props = $props();
  let waiting = $state.raw<readonly HandedFile[]>([]);
  let heldUp = $state(false);
  const next = $derived(waiting.find(({ id }) => id !== current));

  /** Until this is called, the file would be opened again. */
  export function letGo(id: number): void {
    waiting = waiting.filter((file) => file.id !== id);
    void bridge.ask('archive:let-go', id);
  }

  function look(): void {
    heldUp = isDialogOpen();
    if (next && free && !heldUp) onopen(next.id);
  }

  $effect(() => bridge.on('archive:handed', (files) => (waiting = files)));
  $effect(() => {
    if (!next) return;
    const timer = setInterval(look, LOOK_AGAIN_MS);
    return () => {
      clearInterval(timer);
      heldUp = false;
    };
  });
</script>

<!-- A toast would be hidden behind the dialog. -->
{#if next && heldUp}
  <p class="truncate" popover="manual" role="status" {@attach (note) => note.showPopover()}>
    “<bdi>{next.name}</bdi>” will open after this dialog.
  </p>
{/if}

<style>
  p {
    inset: var(--space-1) 0 auto;
    max-width: 50vw;
    margin: 0 auto;
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--paper);
    border-radius: var(--radius-l);
    background: var(--ink);
    color: var(--paper);
    box-shadow: var(--shadow-l);
  }
</style>
