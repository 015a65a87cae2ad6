<!-- @component A table of any length, which draws only the rows near the view. -->
<script lang="ts" generics="T">
  import { untrack, type Snippet } from 'svelte';
  import VirtualScroller from '../../ui/VirtualScroller.svelte';

  interface Props {
    label: string;
    items: readonly T[];
    /** The index of the row to highlight and bring into view, or -1. */
    found?: number;
    /** How many rows to draw beyond each edge of the view. */
    spare?: number;
    head: Snippet;
    cells: Snippet<[T, number]>;
  }

  const { label, items, found = -1, spare = 40, head, cells }: Props = $props();
  const ROW_EM = 2.2;
  let scroller: VirtualScroller | undefined;

  $effect(() => {
    // The heading is one more row above it.
    const row = found + 1;
    if (found >= 0) untrack(() => scroller?.centre(row));
  });
</script>

<VirtualScroller
  bind:this={scroller}
  {label}
  rows={items.length}
  rowHeight={ROW_EM}
  unit="em"
  {spare}
>
  {#snippet children(from, to)}
    <table
      class="table"
      aria-label={label}
      aria-rowcount={items.length + 1}
      style:--row="{ROW_EM}em"
    >
      <thead><tr aria-rowindex={1}>{@render head()}</tr></thead>
      <tbody>
        <tr aria-hidden="true" style:height="{from * ROW_EM}em"></tr>
        {#each items.slice(from, to) as item, offset (from + offset)}
          <tr aria-rowindex={from + offset + 2} class={{ found: from + offset === found }}>
            {@render cells(item, from + offset)}
          </tr>
        {/each}
        <tr aria-hidden="true" style:height="{(items.length - to) * ROW_EM}em"></tr>
      </tbody>
    </table>
  {/snippet}
</VirtualScroller>

<style>
  table {
    border-collapse: separate;
    border-spacing: 0;
    overflow-anchor: none;
    white-space: nowrap;
  }
  thead {
    position: sticky;
    z-index: 2;
    top: 0;
    background: var(--card);
  }
  table thead :global(th) {
    font-size: 0.875em;
  }
  table :global(.number) {
    min-width: 2.6em;
  }
  tbody tr {
    height: var(--row);
  }
  table tbody :global(:is(td, th)) {
    padding-block: 0;
  }
  .found {
    background: var(--accent-soft);
  }
</style>
