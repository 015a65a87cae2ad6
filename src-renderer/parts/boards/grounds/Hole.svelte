<!-- @component A golf hole from above. Children are drawn on it, under the flag. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { alongHole, holeLayout } from './hole-layout';

  interface Props {
    /** From 0. */
    hole: number;
    flag: string;
    children?: Snippet;
  }

  const { hole, flag, children }: Props = $props();
  const layout = $derived(holeLayout(hole));
  const { tee, cup, bunker, pond } = $derived(layout);
  const fairway = $derived(
    `M${Array.from({ length: 25 }, (_, step) => alongHole(layout, 0.2 + step / 32)).join('L')}`,
  );
  const TREES = [
    [8, 10, 8],
    [21, 5, 6],
    [5, 96, 7],
    [36, 99, 7],
    [190, 8, 8],
    [177, 3, 6],
    [193, 95, 7],
  ] as const;
</script>

<svg viewBox="0 0 200 100" aria-hidden="true">
  <path class="rough" d={fairway} />
  <path class="fairway" d={fairway} />
  <path class="mown" d={fairway} />
  {#if pond}
    <path class="pond" d="M{pond}m-20 1c0-9 11-11 19-8s20-3 21 6-10 11-20 9-20 2-20-7Z" />
  {/if}
  <ellipse class="fringe" cx={cup[0] - 2} cy={cup[1]} rx="25" ry="20" />
  <ellipse class="green" cx={cup[0] - 2} cy={cup[1]} rx="22" ry="17" />
  <path class="sand" d="M{bunker}m-12 0c0-6 7-7 11-5s13-3 13 4-6 8-12 6-12 1-12-5Z" />
  <rect class="green" x={tee[0] - 8} y={tee[1] - 7} width="16" height="14" rx="3" />
  <path class="markers" d="M{tee}m3-4.5v0m0 9v0" />
  {#each TREES as [cx, cy, r], tree (tree)}
    <circle class="shade" cx={cx + 1.5} cy={cy + 2} {r} />
    <circle class="tree" {cx} {cy} {r} />
  {/each}
  <ellipse class="cup" cx={cup[0]} cy={cup[1]} rx="3.2" ry="2.3" />
  {@render children?.()}
  <path class="pin" d="M{cup}v-25" />
  <path class="flag" d="M{cup}m0-25 15 5-15 5Z" fill={flag} />
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .rough,
  .fairway,
  .mown {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 30;
  }
  .rough {
    stroke: light-dark(#2f6e3b, #21502c);
    stroke-width: 38;
  }
  .fairway {
    stroke: light-dark(#448c44, #2e6633);
  }
  .mown {
    stroke: #ffffff12;
    stroke-dasharray: 7 7;
    stroke-linecap: butt;
  }
  .fringe {
    fill: light-dark(#448c44, #2e6633);
  }
  .green {
    fill: light-dark(#68ad54, #468040);
  }
  .sand {
    fill: light-dark(#ead7a0, #b9a774);
  }
  .pond {
    fill: light-dark(#3f8fc4, #2b668f);
    stroke: #fff4;
  }
  .shade {
    fill: #0004;
  }
  .tree {
    fill: light-dark(#1d6b3a, #174f2d);
    stroke: #ffffff1a;
  }
  .cup {
    fill: #15110d;
  }
  .markers,
  .pin {
    stroke: #fffdf6;
    stroke-linecap: round;
  }
  .markers {
    stroke-width: 2.2;
  }
  .flag {
    stroke: #fffdf6;
    stroke-linejoin: round;
    stroke-width: 0.7;
  }
</style>
