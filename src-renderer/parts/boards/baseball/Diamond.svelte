<script lang="ts">
  import { listed, ordinal } from '../../../../src-shared/base/words';
  import Infield from '../grounds/Infield.svelte';
  import type { Runner } from './half-inning';

  interface Props {
    runners: readonly Runner[];
    colour: string;
    /** The half is over, and those on base were left there. */
    stranded: boolean;
  }

  const { runners, colour, stranded }: Props = $props();
  const taken = $derived([1, 2, 3].filter((base) => runners.some((one) => one.base === base)));
  const label = $derived(
    taken.length === 0
      ? 'The bases are empty'
      : `${stranded ? 'Left' : 'Runners'} on ${listed(taken.map(ordinal))}`,
  );
</script>

<Infield {taken} {label}>
  {#each runners as { id, base } (id)}
    <circle
      class={['runner', base > 3 ? 'scored' : { stranded }]}
      r="5.5"
      fill={colour}
      style:--base={base}
    />
  {/each}
</Infield>

<style>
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
