<!-- @component Markings for a ground with two like ends, which part as far as the ground is wide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SIDES, type PerSide } from '../../../../src-shared/base/side';

  interface Props {
    colours: PerSide<string>;
    /** The left end, 32 wide and 50 high, given the colour of the side that defends it. */
    end: Snippet<[string]>;
    /** 14 wide and 50 high. */
    centre: Snippet;
  }

  const { colours, end, centre }: Props = $props();
</script>

<div>
  {#each SIDES as side (side)}
    <svg class={side} viewBox="0 0 32 50" preserveAspectRatio="xMinYMid">
      {@render end(colours[side])}
    </svg>
  {/each}
  <svg viewBox="0 0 14 50">{@render centre()}</svg>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: flex;
    justify-content: space-between;
  }
  svg {
    height: 100%;
    max-width: 36%;
    overflow: visible;
    fill: none;
    stroke-width: 0.45;
  }
  .visitor {
    order: 1;
    scale: -1 1;
  }
</style>
