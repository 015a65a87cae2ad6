<!-- @component A modal dialog, open for as long as it is mounted: put it inside an `{#if}`. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    /** In rem. */
    width?: number;
    /** Without it the dialog cannot be dismissed. */
    onclose?: () => void;
    /** Called by Enter and by an action with `type="submit"`. */
    onsubmit?: () => void;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, width = 30, onclose, onsubmit, children, actions }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  /** Text that is too long for the window takes the focus, so that the keys can scroll it. */
  function focusableWhenLong(body: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      const long = body.scrollHeight > body.clientHeight;
      if (long && !body.querySelector('button, input, select, textarea')) body.tabIndex = 0;
      else body.removeAttribute('tabindex');
    });
    observer.observe(body);
    return () => observer.disconnect();
  }

  function cancel(event: Event): void {
    event.preventDefault();
    onclose?.();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    event.stopPropagation();
    onsubmit?.();
  }
</script>

<dialog
  {@attach showModal}
  aria-labelledby={id}
  closedby={onclose ? 'closerequest' : 'none'}
  style:width="{width}rem"
  oncancel={cancel}
>
  <form novalidate onsubmit={submit}>
    <h2 {id}>{title}</h2>
    <div class="body stack" {@attach focusableWhenLong}>{@render children()}</div>
    {#if actions}<div class="actions row wrap">{@render actions()}</div>{/if}
    {#if onclose}
      <span class="close"><Button look="quiet" icon={X} label="Close" onclick={onclose} /></span>
    {/if}
  </form>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 2rem);
    max-height: none;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--paper);
    color: var(--ink);
    box-shadow: var(--shadow-l);
    font: 1rem/1.4 var(--font);
    white-space: normal;
  }
  dialog::backdrop {
    background: #140f0a99;
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - 2rem);
  }
  h2 {
    padding: var(--space-4) 3.5rem var(--space-2) var(--space-5);
    font-size: 1.35rem;
  }
  .body {
    position: relative;
    padding: var(--space-2) var(--space-5) var(--space-5);
    overflow: auto;
    outline-offset: -2px;
  }
  .actions {
    justify-content: flex-end;
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  .close {
    position: absolute;
    top: var(--space-3);
    right: var(--space-3);
  }
</style>
