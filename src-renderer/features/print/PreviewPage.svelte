<script lang="ts">
  import { reasonOf } from '../../../src-shared/base/result';
  import type { PdfReader } from './reader';

  interface Props {
    reader: PdfReader | null;
    number: number;
    /** In CSS pixels. */
    width: number;
  }

  const { reader, number, width }: Props = $props();
  /** In steps, so that resizing the window does not draw the page at every pixel. */
  const pixels = $derived(Math.ceil((width * Math.max(2, devicePixelRatio)) / 200) * 200);
  let text = $state('');
  let failure = $state('');

  function draw(holder: HTMLElement): () => void {
    const leaving = new AbortController();
    reader?.draw(number, pixels, leaving.signal).then(
      (page) => {
        if (leaving.signal.aborted) return;
        holder.replaceChildren(page.canvas);
        [text, failure] = [page.text, ''];
      },
      (error: unknown) => {
        if (!leaving.signal.aborted) failure = reasonOf(error);
      },
    );
    return () => leaving.abort();
  }
</script>

<div class="picture" aria-hidden="true" {@attach draw}></div>
{#if failure}
  <p class="failure">This page cannot be shown here, but it can still be saved. {failure}</p>
{/if}
<p class="visually-hidden">{text}</p>

<style>
  .picture :global(canvas) {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .failure {
    padding: var(--space-6);
  }
</style>
