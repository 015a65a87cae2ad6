<!-- @component The names of the rounds, above their columns, for the side of the bracket in view. -->
<script lang="ts">
  import type { Sheet } from './sheet';
  import type { Box } from './view';

  const { sheet, view }: { sheet: Sheet; view: Box } = $props();
  /** A side takes over the ruler when its own heading reaches the top. */
  const HEADING = 74;
  const panel = $derived(
    sheet.panels.findLast(({ y }, band) => band === 0 || y - HEADING < view.y),
  );
</script>

{#each panel?.columns ?? [] as { round, x } (round.id)}
  <span class="truncate" style:--x="{x - view.x}px" style:--width="{sheet.cardWidth}px">
    {round.name}
  </span>
{/each}

<style>
  span {
    position: absolute;
    left: calc(var(--x) * var(--scale));
    width: calc(var(--width) * var(--scale));
    font: 700 clamp(0.7em, var(--scale) * 15px, 1em) / 1 var(--font-display);
    line-height: 2rem;
    top: calc(50% - 1rem);
    text-align: center;
  }
</style>
