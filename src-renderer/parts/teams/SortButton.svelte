<!-- @component The heading of a column that can be sorted. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { SortOrder } from './sorted-teams';

  interface Props extends HTMLButtonAttributes {
    /** Undefined unless the rows are sorted by this column. */
    order: SortOrder | undefined;
  }

  const { order, children, ...rest }: Props = $props();
</script>

<button type="button" class={{ sorted: order }} {...rest}>
  {@render children?.()}
  {#if order}
    {const Arrow = $derived(order === 'ascending' ? ArrowUp : ArrowDown)}
    <Arrow size="0.85em" strokeWidth={3} aria-hidden="true" />
  {/if}
</button>

<style>
  button {
    display: inline-flex;
    align-items: center;
    justify-content: end;
    gap: 0.1em;
    min-width: 24px;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    outline-offset: 0;
    white-space: nowrap;
  }
  button:hover,
  .sorted {
    color: var(--accent);
  }
</style>
