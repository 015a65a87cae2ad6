<!-- @component A window on a large drawing: scroll or drag to pan, Ctrl and the wheel to zoom. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { clampZoom, contains, grown, zoomToFit, type Box, type Size } from './viewport';

  interface Props {
    label: string;
    size: Size;
    /** -1 when something inside the drawing takes the Tab key instead. */
    tabindex: 0 | -1;
    /** Called when the frame gets its size, and whenever that changes. */
    onresize: (first: boolean) => void;
    /** Draws what lies in a box of the drawing. */
    children: Snippet<[Box]>;
    /** Stays along the top edge. It is given the box in view. */
    ruler: Snippet<[Box]>;
  }

  const { label, size, tabindex, onresize, children, ruler }: Props = $props();
  const DRAG_AFTER = 4;
  const SCROLLBAR = 14;

  let frame: HTMLElement;
  let outside = '';
  let byHand = false;
  let inside = $state.raw<Size | null>(null);
  let scroll = $state.raw({ x: 0, y: 0 });
  let zoom = $state(1);
  /** Pixels to a unit of the drawing at a zoom of 1: it grows with the rest of the app. */
  let unit = $state(1);
  let drag: { x: number; y: number; moved: boolean } | null = null;

  const scale = $derived(zoom * unit);
  const margin = $derived({
    x: Math.max(0, ((inside?.width ?? 0) - size.width * scale) / 2),
    y: Math.max(0, ((inside?.height ?? 0) - size.height * scale) / 2),
  });
  const view: Box = $derived({
    x: (scroll.x - margin.x) / scale,
    y: (scroll.y - margin.y) / scale,
    width: (inside?.width ?? 0) / scale,
    height: (inside?.height ?? 0) / scale,
  });

  function measure(element: HTMLElement): () => void {
    frame = element;
    const observer = new ResizeObserver(() => {
      const [before, now] = [outside, `${element.offsetWidth} ${element.offsetHeight}`];
      outside = now;
      inside = { width: element.clientWidth, height: element.clientHeight };
      unit = parseFloat(getComputedStyle(document.documentElement).fontSize) / 15;
      // Ignore the change of size that a scrollbar causes, so that the view stays where it is.
      if (before !== now) onresize(before === '');
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  function onscroll(): void {
    scroll = { x: frame.scrollLeft, y: frame.scrollTop };
  }

  /** Puts a point of the drawing at a place in the frame, by default its middle. */
  function pin(x: number, y: number, place = { x: 0.5, y: 0.5 }): void {
    const left = x * scale + margin.x - place.x * (inside?.width ?? 0);
    const top = y * scale + margin.y - place.y * (inside?.height ?? 0);
    scroll = { x: Math.max(0, left), y: Math.max(0, top) };
    // The frame can be scrolled only once the sheet has its new size.
    void tick().then(() => {
      frame.scrollTo(left, top);
      onscroll();
    });
  }

  export function zoomBy(factor: number, place = { x: 0.5, y: 0.5 }): void {
    const [x, y] = [view.x + place.x * view.width, view.y + place.y * view.height];
    zoom = clampZoom(zoom * factor);
    byHand = true;
    pin(x, y, place);
  }

  /** Shows as much as it can without going below the zoom `least` or above `most`. */
  export function fit({ least = 0, most = Infinity, around = view, extent = size } = {}): void {
    if (!inside) return;
    zoom = Math.min(most, Math.max(least, zoomToFit(extent, room())));
    byHand = false;
    centre(around);
  }

  /** Whether all of a drawing of this size could be shown without going below the zoom `least`. */
  export function holds({ width, height }: Size, least: number): boolean {
    return width * least <= room().width && height * least <= room().height;
  }

  export function room(): Size {
    return {
      width: (frame.offsetWidth - SCROLLBAR) / unit,
      height: (frame.offsetHeight - 4) / unit,
    };
  }

  export function isZoomedByHand(): boolean {
    return byHand;
  }

  function centre({ x, y, width, height }: Box): void {
    pin(x + width / 2, y + height / 2);
  }

  export function reveal(box: Box): void {
    if (inside && !contains(view, grown(box, 8))) centre(box);
  }

  function onwheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top, width, height } = frame.getBoundingClientRect();
    const place = { x: (event.clientX - left) / width, y: (event.clientY - top) / height };
    zoomBy(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 150), place);
  }

  function onpointerdown({ button, pointerType, target, clientX, clientY }: PointerEvent): void {
    const drags = button === 0 && pointerType === 'mouse' && target !== frame;
    drag = drags ? { x: clientX, y: clientY, moved: false } : null;
  }

  function onpointermove({ buttons, pointerId, clientX: x, clientY: y }: PointerEvent): void {
    if (!drag || buttons !== 1) return;
    if (!drag.moved && Math.hypot(x - drag.x, y - drag.y) < DRAG_AFTER) return;
    // Capturing also keeps the end of a drag from counting as a click on a card.
    frame.setPointerCapture(pointerId);
    frame.scrollBy(drag.x - x, drag.y - y);
    drag = { x, y, moved: true };
  }
</script>

<div class="viewport">
  <div class="ruler" style:--scale={scale}>{@render ruler(view)}</div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="frame"
    role="group"
    aria-label={label}
    {tabindex}
    {@attach measure}
    {onscroll}
    {onwheel}
    {onpointerdown}
    {onpointermove}
  >
    <div
      class="sheet"
      style:width="{size.width * scale + 2 * margin.x}px"
      style:height="{size.height * scale + 2 * margin.y}px"
    >
      <div class="drawing" style:translate="{margin.x}px {margin.y}px" style:scale>
        {#if inside}{@render children(view)}{/if}
      </div>
    </div>
  </div>
</div>

<style>
  .viewport {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .frame {
    flex: 1;
    overflow: auto;
    contain: strict;
    outline-offset: -2px;
    overflow-anchor: none;
    scrollbar-width: var(--scrollbars, thin);
    user-select: none;
  }
  .sheet {
    overflow: clip;
    cursor: grab;
  }
  .drawing {
    position: relative;
    font-size: 15px;
    transform-origin: 0 0;
  }
  .ruler {
    position: relative;
    flex: none;
    height: min(2em, 38px);
    overflow: hidden;
    border-bottom: 1px solid var(--line);
  }
</style>
