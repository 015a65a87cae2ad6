<!-- @component What an empty screen says: what is missing, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Boxcars from './Boxcars.svelte';

  interface Props {
    title: string;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, children, actions }: Props = $props();
</script>

<div class="empty stack">
  <Boxcars />
  <h2>{title}</h2>
  <p class="soft">{@render children()}</p>
  {#if actions}<div class="row wrap">{@render actions()}</div>{/if}
</div>

<style>
  .empty {
    --die: 3rem;
    align-items: center;
    max-width: 32rem;
    margin: auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }
  .row {
    justify-content: center;
  }
</style>
