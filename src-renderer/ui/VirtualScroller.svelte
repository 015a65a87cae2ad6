<!-- @component Scrolls through rows of one height, and says which of them are worth drawing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Scroller from './Scroller.svelte';

  interface Props {
    label: string;
    rows: number;
    rowHeight: number;
    /** The unit of `rowHeight`. */
    unit: 'rem' | 'em';
    /** How many rows to draw beyond each edge, so that Tab always has somewhere to go. */
    spare: number;
    /** Draws the rows from `from` up to but not including `to`, and leaves room for the rest. */
    children: Snippet<[from: number, to: number]>;
  }

  const { label, rows, rowHeight, unit, spare, children: content }: Props = $props();

  let top = $state(0);
  let height = $state(innerHeight);
  let pixels = $state<number>();
  let scroller: HTMLElement | undefined;

  const drawn = $derived(Math.ceil(height / (pixels ?? rowHeight * 15)) + 2 * spare);
  const firstInView = $derived(pixels ? Math.floor(top / pixels) : 0);
  const from = $derived(Math.max(0, Math.min(firstInView - spare, rows - drawn)));

  function rowPixels(element: HTMLElement): number {
    const sizedBy = unit === 'rem' ? document.documentElement : element;
    return rowHeight * parseFloat(getComputedStyle(sizedBy).fontSize);
  }

  function measure(element: HTMLElement): () => void {
    scroller = element;
    const observer = new ResizeObserver(() => {
      height = Math.min(element.clientHeight, innerHeight);
      pixels = rowPixels(element);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  /** Scrolls just far enough to show a row. */
  export function reveal(index: number): void {
    if (!scroller) return;
    const row = rowPixels(scroller);
    const least = (index + 1) * row - height;
    scroller.scrollTop = top = Math.min(Math.max(scroller.scrollTop, least), index * row);
  }

  /** Scrolls a row to the middle of the view. */
  export function centre(index: number): void {
    scroller?.scrollTo({ top: (index + 0.5) * rowPixels(scroller) - scroller.clientHeight / 2 });
  }
</script>

<Scroller {label} onscroll={(event) => (top = event.currentTarget.scrollTop)} {@attach measure}>
  {@render content(from, Math.min(from + drawn, rows))}
</Scroller>
