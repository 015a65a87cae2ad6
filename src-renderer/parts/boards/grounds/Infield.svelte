<!-- @component A baseball diamond, 100 by 100. Children are drawn on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The bases to light, from 1. */
    taken?: readonly number[];
    /** What it shows, if that is more than decoration. */
    label?: string;
    children?: Snippet;
  }

  const { taken = [], label, children }: Props = $props();
  const BASES = [
    [84, 54],
    [50, 20],
    [16, 54],
  ] as const;
</script>

<svg viewBox="0 0 100 100" role={label && 'img'} aria-label={label} aria-hidden={!label}>
  <path class="dirt" d="M50 94 3 47Q14 6 50 6T97 47Z" />
  <circle class="dirt" cx="50" cy="88" r="9" />
  <path class="grass" d="M50 81 23 54 50 27 77 54Z" />
  <circle class="dirt" cx="50" cy="55" r="5" />
  <path class="chalk" d="M-10 28 50 88 110 28M48 55h4" />
  <path class="base" d="M47 85h6v3.5l-3 3-3-3Z" />
  {#each BASES as [x, y], index (index)}
    <path class={['base', { lit: taken.includes(index + 1) }]} d="M{x} {y - 5}l5 5-5 5-5-5Z" />
  {/each}
  {@render children?.()}
</svg>

<style>
  svg {
    height: 100%;
    overflow: visible;
  }
  .dirt {
    fill: light-dark(#a9713f, #855832);
  }
  .grass {
    fill: var(--felt);
    stroke: var(--felt);
    stroke-linejoin: round;
    stroke-width: 2;
  }
  .chalk {
    fill: none;
    stroke: #fffa;
    stroke-width: 0.8;
  }
  .base {
    fill: #fffdf6;
  }
  .lit {
    fill: var(--lamp);
  }
</style>
