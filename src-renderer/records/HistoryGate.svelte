<!-- @component Shows its content once the past matches have been read. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Notice from '../ui/Notice.svelte';
  import Progress from '../ui/Progress.svelte';
  import type { History } from './history.svelte';

  const { history, children }: { history: History; children: Snippet } = $props();
</script>

{#if history.trouble}
  <Notice tone="bad">{history.trouble}</Notice>
{:else if history.annals}
  {@render children()}
{:else}
  <div><Progress label="Reading past matches" value={history.progress} /></div>
{/if}

<style>
  div {
    width: 24rem;
    margin: auto;
  }
</style>
