<!-- @component One sentence of the rules, with fields among its words. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import './blank.css';

  interface Props {
    /** For a sentence that the game can do without. `what` follows "Remove". */
    optional?: { what: string; remove: () => void };
    children: Snippet;
  }

  const { optional, children }: Props = $props();
</script>

<div class="clause">
  <div class="words">{@render children()}</div>
  {#if optional}
    <Button
      look="quiet"
      size="small"
      icon={X}
      label="Remove {optional.what}"
      onclick={optional.remove}
    />
  {/if}
</div>

<style>
  .clause {
    display: flex;
    align-items: baseline;
    gap: var(--space-1);
  }
  .clause > :global(button) {
    align-self: start;
    margin-top: 0.25rem;
  }
  .words {
    flex: 1;
    min-width: 0;
    line-height: 2.35rem;
    overflow-wrap: anywhere;
  }
  .words > :global(*) {
    line-height: 1.4;
  }
</style>
