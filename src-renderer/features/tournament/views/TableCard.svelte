<!-- @component A card that holds a list or a table, with a note and tools above it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    note: string;
    /** Takes the whole width, for a table of many columns. */
    wide?: boolean;
    tools?: Snippet;
    children: Snippet;
  }

  const { note, wide = false, tools, children }: Props = $props();
</script>

<div class={['card', { wide }]}>
  <div class="row">
    <p class="soft small grow" role="status">{note}</p>
    {@render tools?.()}
  </div>
  {@render children()}
</div>

<style>
  .card {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    width: min(100%, 58rem);
    min-height: 0;
    margin-inline: auto;
    padding: var(--space-2) var(--space-3);
  }
  .wide {
    width: min(100%, 80rem);
  }
  .row {
    flex: none;
    min-height: 1.8rem;
    padding-left: var(--space-2);
  }
</style>
