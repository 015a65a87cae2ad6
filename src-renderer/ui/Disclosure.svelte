<!-- @component Something folded away until it is wanted. Its contents are made only while it is open. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    open?: boolean;
    children: Snippet;
  }

  let { label, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary><ChevronRight size="1.1em" aria-hidden="true" />{label}</summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    width: fit-content;
    min-height: 1.75rem;
    border-radius: var(--radius);
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }
  [open] > summary :global(svg) {
    rotate: 90deg;
  }
  div {
    margin-top: var(--space-2);
  }
</style>
