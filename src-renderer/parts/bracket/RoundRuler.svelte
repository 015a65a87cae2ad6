<!-- @component The names of the rounds, above their columns, for the side of the bracket in view. -->
<script lang="ts">
  import type { BracketLayout } from './layout';
  import type { Box } from './viewport';

  const { layout, view }: { layout: BracketLayout; view: Box } = $props();
  /** The ruler shows a band's rounds once that band's heading has scrolled to the top. */
  const HEADING = 74;
  const panel = $derived(
    layout.panels.findLast(({ y }, band) => band === 0 || y - HEADING < view.y),
  );
</script>

{#each panel?.columns ?? [] as { round, x, width } (x)}
  <span class="truncate" title={round.name} style:--x="{x - view.x}px" style:--width="{width}px">
    {round.name}
  </span>
{/each}

<style>
  span {
    position: absolute;
    left: calc(var(--x) * var(--scale));
    width: calc(var(--width) * var(--scale));
    font: 700 clamp(10.5px, var(--scale) * 14.5px, 1em) / 1 var(--font-display);
    line-height: 2rem;
    top: calc(50% - 1rem);
    text-align: center;
  }
</style>
