<!-- @component Shows its content once the past matches have been read. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Notice from '../../ui/Notice.svelte';
  import Progress from '../../ui/Progress.svelte';
  import type { HistoryLoader } from './history-loader.svelte';

  const { history, children }: { history: HistoryLoader; children: Snippet } = $props();
</script>

{#if history.failure}
  <Notice tone="bad">{history.failure}</Notice>
{:else if history.matchHistory}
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
