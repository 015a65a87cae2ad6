<script lang="ts">
  import { listed, ordinal } from '../../../src-shared/words';
  import type { Runner } from './half-inning';

  interface Props {
    runners: readonly Runner[];
    colour: string;
    /** The half is over, and those on base were left there. */
    stranded: boolean;
  }

  const { runners, colour, stranded }: Props = $props();
  const BASES = [
    [84, 54],
    [50, 20],
    [16, 54],
  ] as const;
  const taken = $derived([1, 2, 3].filter((base) => runners.some((one) => one.base === base)));
  const label = $derived(
    taken.length === 0
      ? 'The bases are empty'
      : `${stranded ? 'Left' : 'Runners'} on ${listed(taken.map(ordinal))}`,
  );
</script>

<svg viewBox="0 0 100 100" role="img" aria-label={label}>
  <path class="dirt" d="M50 94 3 47Q14 6 50 6T97 47Z" />
  <circle class="dirt" cx="50" cy="88" r="9" />
  <path class="grass" d="M50 81 23 54 50 27 77 54Z" />
  <circle class="dirt" cx="50" cy="55" r="5" />
  <path class="chalk" d="M-10 28 50 88 110 28M48 55h4" />
  <path class="base" d="M47 85h6v3.5l-3 3-3-3Z" />
  {#each BASES as [x, y], index (index)}
    <path class={['base', { lit: taken.includes(index + 1) }]} d="M{x} {y - 5}l5 5-5 5-5-5Z" />
  {/each}
  {#each runners as { id, base } (id)}
    <circle
      class={['runner', base > 3 ? 'scored' : { stranded }]}
      r="5.5"
      fill={colour}
      style:--base={base}
    />
  {/each}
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
  .runner {
    offset-distance: calc(var(--base) * 25%);
    offset-path: path('M50 88 84 54 50 20 16 54 50 88');
    stroke: #fffdf6;
    stroke-width: 1.6;
    transition: offset-distance 0.5s 0.15s ease-in-out;
  }
  .scored {
    opacity: 0;
    transition:
      offset-distance 1.1s 0.15s ease-in-out,
      opacity 0.3s 1.25s;
  }
  .stranded {
    opacity: 0.65;
  }
  @starting-style {
    .runner {
      offset-distance: 0%;
      opacity: 1;
    }
  }
</style>
