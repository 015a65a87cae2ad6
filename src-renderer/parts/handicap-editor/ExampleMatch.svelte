<!-- @component Two sides' chances, with the handicap that each plays with. -->
<script lang="ts">
  import { SIDES } from '../../../src-shared/base/side';
  import type { ExampleMatchup } from '../../../src-shared/handicap/examples';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import ChanceMeter from '../charts/ChanceMeter.svelte';

  interface Props {
    sport: Sport;
    example: ExampleMatchup;
    caption?: string;
  }

  const { sport, example, caption }: Props = $props();
</script>

<figure>
  {#if caption}<figcaption class="eyebrow">{caption}</figcaption>{/if}
  <ChanceMeter chances={example.chances} names={example.names} digits={1} />
  <div class="handicaps soft small">
    {#each SIDES as side (side)}
      <p>
        <span class="visually-hidden">{example.names[side]}:</span>
        {sport.handicap.describe(example.handicaps[side])}
      </p>
    {/each}
  </div>
</figure>

<style>
  figure {
    position: relative;
    display: grid;
    gap: var(--space-1);
    margin: 0;
  }
  .handicaps {
    display: flex;
    justify-content: space-between;
    gap: var(--space-4);
  }
  p + p {
    text-align: end;
  }
</style>
