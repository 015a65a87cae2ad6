<!-- @component The ball on a hole, and the trail of its shots. -->
<script lang="ts">
  import { at } from '../../../../src-shared/base/arrays';
  import type { Lie } from './round';

  const { lies, holed }: { lies: readonly Lie[]; holed: boolean } = $props();

  /** A long shot is lofted, and a putt is nearly straight. */
  const shots = $derived(
    lies.slice(1).map(({ spot: [x, y] }, shot) => {
      const [fromX, fromY] = at(lies, shot).spot;
      const length = Math.hypot(x - fromX, y - fromY);
      const loft = length > 35 ? length * 0.3 : 2;
      return `M${fromX} ${fromY}Q${(fromX + x) / 2} ${(fromY + y) / 2 - loft} ${x} ${y}`;
    }),
  );
  const [x, y] = $derived(at(lies, lies.length - 1).spot);
</script>

{#each shots as d, shot (shot)}
  <path class="trail" {d} />
  <circle class="mark" cx={lies[shot]?.spot[0]} cy={lies[shot]?.spot[1]} r="1.4" />
{/each}
{#key shots.length}
  {#if holed}<ellipse class="ripple" cx={x} cy={y} rx="9" ry="6.5" />{/if}
  <circle
    class={['ball', { holed }]}
    r="2.7"
    style:offset-path="path('{shots.at(-1) ?? `M${x} ${y}h0.1`}')"
  />
{/key}

<style>
  .trail {
    fill: none;
    stroke: #fffdf6;
    stroke-dasharray: 0.1 3;
    stroke-linecap: round;
    stroke-width: 1.3;
    animation: appear 0.4s 0.4s backwards;
  }
  .mark {
    fill: #fffdf6;
  }
  .ball {
    fill: #fff;
    stroke: #221d18;
    stroke-width: 0.6;
    offset-distance: 100%;
    animation: fly 0.7s 0.15s cubic-bezier(0.2, 0.6, 0.4, 1) backwards;
  }
  .holed {
    r: 1.7px;
  }
  .ripple {
    fill: none;
    stroke: var(--lamp);
    stroke-width: 1.4;
    animation: appear 0.3s 0.8s backwards;
  }
  @keyframes fly {
    from {
      offset-distance: 0%;
      r: 2.7px;
    }
    40% {
      r: 4px;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
