<!-- @component The frame of a chart: its axes, their labels, and the text that stands for it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { CHARACTER, type Tick } from './axis';

  interface Props {
    description: string;
    /** In rem. */
    height: number;
    across: string;
    up: string;
    /** Given the length of the axis in ems. */
    acrossTicks: (room: number) => readonly Tick[];
    upTicks: readonly Tick[];
    /** Draws in pixels, from the top left corner inside the axes. */
    children: Snippet<[{ width: number; height: number }]>;
  }

  const { description, height: rems, across, up, acrossTicks, upTicks, children }: Props = $props();
  const TEXT_REMS = 0.8;

  let outerWidth = $state(0);
  let outerHeight = $state(0);
  const em = $derived((outerHeight / rems) * TEXT_REMS);
  const longest = $derived(Math.max(...upTicks.map(({ label }) => label.length)));
  const left = $derived((2.1 + longest * CHARACTER) * em);
  const top = $derived(0.7 * em);
  const width = $derived(outerWidth - left - 0.8 * em);
  const height = $derived(outerHeight - top - 2.8 * em);
</script>

<div
  role="img"
  aria-label={description}
  style:height="{rems}rem"
  style:font-size="{TEXT_REMS}rem"
  bind:clientWidth={outerWidth}
  bind:clientHeight={outerHeight}
>
  {#if width > 0 && height > 0}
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
        {@render children({ width, height })}
      </g>
    </svg>
  {/if}
</div>

<style>
  div {
    position: relative;
    flex: none;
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
