<!-- @component Sentences that add to the one above them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div role="group" aria-label={label}>{@render children()}</div>

<style>
  div {
    margin-block: 0.15rem;
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--line);
  }
</style>
