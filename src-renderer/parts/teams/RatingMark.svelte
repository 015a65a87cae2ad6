<!-- @component A rating to read: its number, or its stars. -->
<script lang="ts">
  import { formatRating, makeRating, type Rating } from '../../../src-shared/teams/rating';

  const { rating }: { rating: Rating } = $props();
</script>

{#if typeof rating === 'number'}
  <span class="numerals" title="Rating">{formatRating(rating)}</span>
{:else}
  <span class="stars" role="img" aria-label={makeRating(rating)}>{formatRating(rating)}</span>
{/if}

<style>
  .numerals {
    font-size: 1.1em;
  }
  .stars {
    color: var(--warn);
    white-space: nowrap;
  }
</style>
