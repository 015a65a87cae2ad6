<!-- @component A list of rows of one height, of which only those near the view exist. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Scroller from './Scroller.svelte';

  interface Props {
    label: string;
    items: readonly T[];
    key: (item: T) => string | number;
    /** In rem. */
    rowHeight: number;
    row: Snippet<[T, number]>;
  }

  const { label, items, key, rowHeight, row }: Props = $props();
  /** Rows beyond each edge, so that Tab always has somewhere to go. */
  const SPARE = 6;

  let top = $state(0);
  let height = $state(innerHeight);
  let rem = $state(15);
  let scroller: HTMLElement | undefined;

  const pixels = $derived(rowHeight * rem);
  const count = $derived(Math.ceil(height / pixels) + 2 * SPARE);
  const first = $derived(
    Math.max(0, Math.min(Math.floor(top / pixels) - SPARE, items.length - count)),
  );

  function measure(element: HTMLElement): () => void {
    scroller = element;
    const observer = new ResizeObserver(() => {
      height = Math.min(element.clientHeight, innerHeight);
      rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  /** Scrolls just far enough to show a row. */
  export function reveal(index: number): void {
    if (!scroller) return;
    const least = (index + 1) * pixels - height;
    scroller.scrollTop = top = Math.min(Math.max(scroller.scrollTop, least), index * pixels);
  }
</script>

<Scroller {label} onscroll={(event) => (top = event.currentTarget.scrollTop)} {@attach measure}>
  <ul
    class="plain-list"
    style:height="{items.length * rowHeight}rem"
    style:padding-top="{first * rowHeight}rem"
  >
    {#each items.slice(first, first + count) as item, offset (key(item))}
      <li
        style:height="{rowHeight}rem"
        aria-setsize={items.length}
        aria-posinset={first + offset + 1}
      >
        {@render row(item, first + offset)}
      </li>
    {/each}
  </ul>
</Scroller>

<style>
  ul {
    overflow-anchor: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
