<!-- @component Holds what a person can say about how a list is read, folded away until it is needed. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import Disclosure from '../../ui/Disclosure.svelte';

  interface Props {
    label?: string;
    /** It opens by itself when this becomes true. */
    needed: boolean;
    children: Snippet;
  }

  const { label = 'Columns and rows', needed, children }: Props = $props();
  let open = $state(false);
  let body = $state<HTMLElement>();

  $effect(() => {
    if (needed) open = true;
  });

  /** Opens at the first control that matches a selector. */
  export async function show(control: string): Promise<void> {
    open = true;
    await tick();
    body?.querySelector<HTMLElement>(control)?.focus();
  }
</script>

<div class={['choices', { open }]}>
  <Disclosure {label} bind:open>
    <div class="body stack" bind:this={body}>{@render children()}</div>
  </Disclosure>
</div>

<style>
  .choices {
    --control: 1.9rem;
    flex: none;
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .open {
    flex: 0 1 auto;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .body {
    --gap: var(--space-2);
    padding-bottom: var(--space-1);
    font-size: var(--text-s);
  }
  .body :global(select) {
    padding-block: 0;
    padding-left: var(--space-2);
  }
</style>
