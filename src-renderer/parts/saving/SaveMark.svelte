<!-- @component Says "Saved" only while main has acknowledged every roll. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { saves } from '../../state/saves.svelte';
</script>

<span class="row soft small">
  {#if saves.failure}
    Not saved
  {:else if saves.pending > 0}
    Saving…
  {:else}
    <Check size="1em" aria-hidden="true" />Saved
  {/if}
</span>

<style>
  span {
    flex: none;
    justify-content: end;
    gap: var(--space-1);
    width: 4.5rem;
  }
</style>
