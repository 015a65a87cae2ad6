<!-- @component What a game is played on. It fills its positioned parent, at any size. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PerSide } from '../../../../src-shared/base/side';
  import type { Ground } from '../../../../src-shared/sports/definition/game-definition';
  import Court from './Court.svelte';
  import Gridiron from './Gridiron.svelte';
  import Hole from './Hole.svelte';
  import Infield from './Infield.svelte';
  import Oval from './Oval.svelte';
  import Pitch from './Pitch.svelte';
  import Rink from './Rink.svelte';

  interface Props {
    ground: Ground;
    /** The sides' colours, for their ends. Home defends the left. */
    colours?: PerSide<string>;
    /** Leaves out the diamond, oval or hole, for a board that places its own. */
    bare?: boolean;
    /** Drawn on top, where `--unit` is one unit of the markings at the ends. */
    children?: Snippet;
  }

  const {
    ground,
    colours = { home: '#b5292f', visitor: '#1d4f9c' },
    bare,
    children,
  }: Props = $props();
</script>

<div class="frame" aria-hidden="true">
  <div class={['surface', ground]}>
    {#if ground === 'court'}
      <Court {colours} />
    {:else if ground === 'gridiron'}
      <Gridiron {colours} />
    {:else if ground === 'pitch'}
      <Pitch {colours} />
    {:else if ground === 'rink'}
      <Rink {colours} />
    {:else if !bare}
      {#if ground === 'diamond'}<Infield />{/if}
      {#if ground === 'oval'}<Oval />{/if}
      {#if ground === 'links'}<Hole hole={0} flag={colours.home} />{/if}
    {/if}
    {@render children?.()}
  </div>
</div>

<style>
  .frame,
  .surface {
    position: absolute;
    inset: 0;
  }
  .frame {
    container-type: size;
    overflow: hidden;
  }
  .surface {
    /* One unit of the markings that `Ends` draws. */
    --unit: min(2cqh, 36cqw / 32);
    display: flex;
    justify-content: center;
    background: var(--felt);
  }
  .table {
    background: radial-gradient(#ffffff14, transparent 55%, #0004), var(--felt);
    box-shadow:
      inset 0 0 0 calc(1.6 * var(--unit)) light-dark(#6b4122, #47290f),
      inset 0 0 calc(2 * var(--unit)) calc(2.2 * var(--unit)) #0007;
  }
  .diamond {
    background:
      repeating-linear-gradient(45deg, #ffffff08 0 14cqh, transparent 0 28cqh),
      repeating-linear-gradient(-45deg, #ffffff08 0 14cqh, transparent 0 28cqh), var(--felt);
  }
  .oval,
  .links {
    background: radial-gradient(transparent 50%, #0003), var(--felt);
  }
</style>
