<!-- @component The real pages of a PDF. Only those near the view are drawn. -->
<script lang="ts">
  import { formatCount } from '../../../src-shared/base/words';
  import type { Printed } from '../../../src-shared/print/request/request';
  import Scroller from '../../ui/Scroller.svelte';
  import { PAGE_GAP, pagesNear, stackPages } from './page-stack';
  import PreviewPage from './PreviewPage.svelte';
  import type { PdfReader } from './reader';

  interface Props {
    printed: Printed;
    fit: 'page' | 'width';
  }

  const { printed, fit }: Props = $props();
  let reader = $state.raw<PdfReader | null>(null);
  let view = $state({ top: 0, width: 0, height: 0 });

  const width = $derived.by(() => {
    const across = view.width - 2 * PAGE_GAP;
    const widest = printed.sizes.reduce((most, size) => Math.max(most, size.width), 0);
    const tallest = printed.sizes.reduce((most, size) => Math.max(most, size.height), 0);
    const whole = ((view.height - 2 * PAGE_GAP) * widest) / tallest;
    return Math.max(100, fit === 'page' ? Math.min(across, whole) : across);
  });
  const places = $derived(stackPages(printed.sizes, width));
  const last = $derived(places.at(-1));

  $effect(() => {
    const opening = import('./reader').then(
      ({ PdfReader }) => (reader = new PdfReader(printed.bytes)),
    );
    return () => void opening.then((opened) => opened.close());
  });

  function measure(scroller: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      view.width = scroller.clientWidth;
      view.height = scroller.clientHeight;
    });
    observer.observe(scroller);
    return () => observer.disconnect();
  }
</script>

<Scroller
  label="Preview"
  style="scrollbar-gutter: stable"
  onscroll={(event) => (view.top = event.currentTarget.scrollTop)}
  {@attach measure}
>
  <div class="pages" style:height="{last ? last.top + last.height + PAGE_GAP : 0}px">
    {#each pagesNear(places, view.top, view.height) as place (place.number)}
      <figure
        aria-label="Page {formatCount(place.number)} of {formatCount(printed.pages)}"
        style:top="{place.top}px"
        style:width="{place.width}px"
        style:height="{place.height}px"
      >
        <PreviewPage {reader} number={place.number} width={place.width} />
      </figure>
    {/each}
  </div>
</Scroller>

<style>
  .pages {
    position: relative;
  }
  /* Paper is white in both themes. */
  figure {
    position: absolute;
    inset-inline: 0;
    margin-inline: auto;
    overflow: hidden;
    background: #fff;
    color: #221d18;
    box-shadow:
      var(--shadow),
      0 0 0 1px var(--line);
  }
</style>
