<!-- @component The frame of a chart: its axes, their labels, and the text that stands for it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { CHARACTER, type Tick } from './axis';

  interface Props {
    description: string;
    /** In rem. Without it, the chart takes the height that is left in a column. */
    height?: number;
    /** The room to its right, in ems. */
    margin?: number;
    across: string;
    up: string;
    /** Given the length of the axis in ems. */
    acrossTicks: (room: number) => readonly Tick[];
    upTicks: readonly Tick[];
    /** Draws in pixels, from the top left corner inside the axes. */
    children: Snippet<[{ width: number; height: number; em: number }]>;
  }

  const {
    description,
    height: rems,
    margin = 0.8,
    across,
    up,
    acrossTicks,
    upTicks,
    children,
  }: Props = $props();
  const TEXT_REMS = 0.8;

  let outerWidth = $state(0);
  let outerHeight = $state(0);
  /** The height of an unseen element of 100 ems, which follows the size of the window's text. */
  let hundredEms = $state(0);
  const em = $derived(hundredEms / 100);
  const longest = $derived(Math.max(...upTicks.map(({ label }) => label.length)));
  const left = $derived((2.1 + longest * CHARACTER) * em);
  const top = $derived(0.7 * em);
  const width = $derived(outerWidth - left - margin * em);
  const height = $derived(outerHeight - top - 2.8 * em);
</script>

<div
  role="img"
  aria-label={description}
  class={{ fill: rems === undefined }}
  style:height={rems === undefined ? undefined : `${rems}rem`}
  style:font-size="{TEXT_REMS}rem"
  bind:clientWidth={outerWidth}
  bind:clientHeight={outerHeight}
>
  <span bind:clientHeight={hundredEms}></span>
  {#if em > 0 && width > 0 && height > 0}
    <svg aria-hidden="true">
      <g transform="translate({left} {top})">
        {#each upTicks as { at, label } (at)}
          <g transform="translate(0 {(1 - at) * height})">
            <line class="grid" x2={width} />
            <text x="-0.4em" dy="0.32em" text-anchor="end">{label}</text>
          </g>
        {/each}
        {#each acrossTicks(width / em) as { at, label } (at)}
          <g transform="translate({at * width} {height})">
            <line class="axis" y2="3" />
            <text dy="1.2em" text-anchor="middle">{label}</text>
          </g>
        {/each}
        <path class="axis" d="M0,0V{height}H{width}" />
        <text class="title" x={width / 2} y={height} dy="2.5em">{across}</text>
        <text class="title" transform="translate({em - left} {height / 2}) rotate(-90)">{up}</text>
        {@render children({ width, height, em })}
      </g>
    </svg>
  {/if}
</div>

<style>
  div {
    position: relative;
    flex: none;
  }
  .fill {
    flex: 1;
    min-height: 10rem;
  }
  span {
    position: fixed;
    top: 0;
    height: 100em;
    visibility: hidden;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  text {
    fill: var(--ink-soft);
    font-variant-numeric: tabular-nums;
  }
  .title {
    font-weight: 700;
    text-anchor: middle;
  }
  .grid {
    stroke: var(--line);
  }
  .axis {
    fill: none;
    stroke: var(--line-strong);
  }
</style>
