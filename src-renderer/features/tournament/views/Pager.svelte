<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';

  interface Props {
    /** What a page is: "round". */
    what: string;
    /** From 0. */
    page: number;
    count: number;
    children: Snippet;
  }

  let { what, page = $bindable(), count, children }: Props = $props();
  const turn = (step: number): number => (page = Math.max(0, Math.min(count - 1, page + step)));
</script>

<div class="row">
  <Button
    look="quiet"
    size="small"
    icon={ChevronLeft}
    label="Previous {what}"
    aria-disabled={page === 0}
    onclick={() => turn(-1)}
  />
  <span class="truncate" aria-live="polite">{@render children()}</span>
  <Button
    look="quiet"
    size="small"
    icon={ChevronRight}
    label="Next {what}"
    aria-disabled={page === count - 1}
    onclick={() => turn(1)}
  />
</div>

<style>
  div {
    justify-content: center;
  }
  span {
    min-width: 8rem;
    font-family: var(--font-display);
    font-weight: 700;
    text-align: center;
  }
</style>
