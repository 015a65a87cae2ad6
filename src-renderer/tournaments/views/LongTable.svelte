<!-- @component A table of any length, of which only the rows near the view exist. -->
<script lang="ts" generics="T">
  import { untrack, type Snippet } from 'svelte';
  import Scroller from '../../ui/Scroller.svelte';

  interface Props {
    label: string;
    items: readonly T[];
    /** The index of the row to light and bring into view, or -1. */
    found?: number;
    head: Snippet;
    cells: Snippet<[T, number]>;
  }

  const { label, items, found = -1, head, cells }: Props = $props();
  const ROW_EM = 2.2;
  /** Rows are added and dropped this many at a time. */
  const BATCH = 20;

  let top = $state(0);
  let scroller: HTMLElement;
  const first = $derived(
    Math.max(0, Math.min(Math.floor(top / BATCH) - 1, items.length / BATCH - 4)),
  );
  const from = $derived(Math.floor(first) * BATCH);
  const shown = $derived(items.slice(from, from + 5 * BATCH));

  const rowPixels = (): number => ROW_EM * parseFloat(getComputedStyle(scroller).fontSize);

  $effect(() => {
    const row = found;
    if (row >= 0)
      untrack(() =>
        scroller.scrollTo({ top: (row + 1.5) * rowPixels() - scroller.clientHeight / 2 }),
      );
  });
</script>

<Scroller
  {label}
  onscroll={() => (top = scroller.scrollTop / rowPixels())}
  {@attach (element: HTMLElement) => void (scroller = element)}
>
  <table class="table" aria-label={label} aria-rowcount={items.length + 1} style:--row="{ROW_EM}em">
    <thead><tr aria-rowindex={1}>{@render head()}</tr></thead>
    <tbody>
      <tr aria-hidden="true" style:height="{from * ROW_EM}em"></tr>
      {#each shown as item, offset (from + offset)}
        <tr aria-rowindex={from + offset + 2} class={{ found: from + offset === found }}>
          {@render cells(item, from + offset)}
        </tr>
      {/each}
      <tr aria-hidden="true" style:height="{(items.length - from - shown.length) * ROW_EM}em"></tr>
    </tbody>
  </table>
</Scroller>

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
