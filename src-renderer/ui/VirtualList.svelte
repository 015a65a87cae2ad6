<!-- @component A list of rows of one height, which draws only those near the view. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import VirtualScroller from './VirtualScroller.svelte';

  interface Props {
    label: string;
    items: readonly T[];
    key: (item: T) => string | number;
    /** In rem. */
    rowHeight: number;
    row: Snippet<[T, number]>;
  }

  const { label, items, key, rowHeight, row }: Props = $props();
  let scroller: VirtualScroller | undefined;

  /** Scrolls just far enough to show a row. */
  export function reveal(index: number): void {
    scroller?.reveal(index);
  }
</script>

<VirtualScroller bind:this={scroller} {label} rows={items.length} {rowHeight} unit="rem" spare={6}>
  {#snippet children(first, end)}
    <ul
      class="plain-list"
      style:height="{items.length * rowHeight}rem"
      style:padding-top="{first * rowHeight}rem"
    >
      {#each items.slice(first, end) as item, offset (key(item))}
        <li
          style:height="{rowHeight}rem"
          aria-setsize={items.length}
          aria-posinset={first + offset + 1}
        >
          {@render row(item, first + offset)}
        </li>
      {/each}
    </ul>
  {/snippet}
</VirtualScroller>

<style>
  ul {
    overflow-anchor: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
