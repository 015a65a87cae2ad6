<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="card">
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    padding: var(--space-3) var(--space-4);
  }
  h2 {
    margin-bottom: var(--space-1);
  }
</style>
