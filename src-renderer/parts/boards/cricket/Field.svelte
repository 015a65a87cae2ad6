<!-- @component The oval, with a line for each scoring shot of the innings. -->
<script lang="ts">
  import Oval from '../grounds/Oval.svelte';
  import { BOUNDARY, type Delivery } from './innings';

  interface Props {
    balls: readonly Delivery[];
    batting: string;
    fielding: string;
  }

  const { balls, batting, fielding }: Props = $props();
  const FIELDERS = [
    [-28, 2],
    [27, 0],
    [29, -9],
    [12, -20],
    [-12, -21],
    [-14, 20],
    [14, 21],
    [40, 22],
    [38, -25],
    [-41, -21],
    [-34, 28],
  ] as const;
  const STRIKER = 11;
  const latest = $derived(balls.at(-1));

  /** A four stops at the rope, and more than that clears it. */
  function landing({ runs, angle }: Delivery): [number, number] {
    const reach = runs > BOUNDARY ? 1.12 : runs === BOUNDARY ? 1 : 0.16 + runs * 0.21;
    return [STRIKER + (55 * Math.cos(angle) - STRIKER) * reach, 43 * Math.sin(angle) * reach];
  }
</script>

<Oval>
  {#each balls.filter(({ runs }) => runs > 0) as ball (ball.id)}
    <path
      class={[
        'shot',
        { four: ball.runs === BOUNDARY, six: ball.runs > BOUNDARY, latest: ball === latest },
      ]}
      d="M{STRIKER} 0L{landing(ball)}"
      pathLength="1"
    />
  {/each}
  {#each FIELDERS as [cx, cy], place (place)}
    <circle class={['player', { appealing: latest?.pending }]} {cx} {cy} r="2" fill={fielding} />
  {/each}
  <path class="stumps" d="M-19.5 2v-9m2.3 9v-9m2.3 9v-9m.6 0h-5.8" />
  {#key latest?.wicket && latest.id}
    <g class={['stumps', { broken: latest?.wicket }]}>
      <path d="M15 2v-9" style:--lean="-32deg" />
      <path d="M17.3 2v-9" style:--lean="14deg" />
      <path d="M19.6 2v-9" style:--lean="58deg" />
      <path class="bails" d="M14.4-7h5.8" />
    </g>
  {/key}
  <circle class="player" cx={STRIKER} cy="0" r="2.6" fill={batting} />
  <circle class="player" cx="-11" cy="3" r="2.6" fill={batting} />
  {#if latest && !latest.pending}
    {#key latest.id}
      {const to = $derived(latest.runs > 0 ? landing(latest) : [23, 4])}
      <circle class="ball" r="1.9" style:offset-path="path('M-14 0L{STRIKER} 0L{to}')" />
    {/key}
  {/if}
</Oval>

<style>
  .shot {
    stroke: #fff;
    stroke-linecap: round;
    stroke-width: 0.45;
    opacity: 0.4;
  }
  .four,
  .six {
    stroke: var(--lamp);
    opacity: 0.6;
  }
  .six {
    stroke: #ff8a6b;
  }
  .latest {
    stroke-dasharray: 1;
    stroke-width: 1.2;
    opacity: 1;
    animation: hit 0.4s 0.3s ease-out backwards;
  }
  .player,
  .ball {
    stroke: #fffdf6;
    stroke-width: 0.7;
  }
  .appealing {
    stroke: var(--lamp);
    stroke-width: 1.5;
    animation: leap 0.22s 4 alternate;
  }
  .ball {
    fill: #d1231c;
    offset-distance: 100%;
    animation: bowl 0.6s 0.1s ease-out backwards;
  }
  .stumps {
    filter: drop-shadow(0 0 0.4px #000);
    stroke: #fffdf6;
    stroke-linecap: round;
    stroke-width: 1.1;
  }
  .broken path {
    rotate: var(--lean);
    transform-box: fill-box;
    transform-origin: bottom;
    animation: fall 0.35s 0.4s ease-out backwards;
  }
  .broken .bails {
    rotate: 140deg;
    translate: 8px -8px;
  }
  @keyframes hit {
    from {
      stroke-dashoffset: 1;
    }
  }
  @keyframes bowl {
    from {
      offset-distance: 0%;
    }
  }
  @keyframes leap {
    to {
      translate: 0 -2.5px;
    }
  }
  @keyframes fall {
    from {
      rotate: 0deg;
      translate: 0;
    }
  }
</style>
