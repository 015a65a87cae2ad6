<!--
@component Celebrates a moment that comes about while it is on screen, and so never an old result.
It lies over the screen for a few seconds, and every key and click goes through it.
-->
<script lang="ts" module>
  /** A title whose screen was left before it could be seen. The next screen to show it celebrates. */
  let owed = '';
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Moment } from './moment';
  import MomentBanner from './MomentBanner.svelte';

  /** With `afterDice`, it lets the last dice land and be read first. */
  const { moment, afterDice }: { moment: Moment | null; afterDice?: boolean } = $props();

  const SHOWS = {
    'last-roll': { waitMs: 500, ms: 4000, bursts: 1 },
    upset: { waitMs: 500, ms: 4500, bursts: 2 },
    champion: { waitMs: 1400, ms: 9000, bursts: 7 },
  };
  /** A key pressed sooner than this was meant for the dice, and does not clear the celebration. */
  const LEAST_MS = 1000;

  let shown = $state.raw<Moment | null>(null);
  let clearable = false;
  const key = $derived(moment ? `${moment.team.id} ${moment.headline}` : '');
  let seen = untrack(() => (key === owed ? '' : key));

  $effect(() => {
    if (key === seen) return;
    [seen, shown, clearable] = [key, null, false];
    const fresh = untrack(() => moment);
    if (!fresh) return;
    if (fresh.kind === 'champion') owed = key;
    const { waitMs, ms } = SHOWS[fresh.kind];
    const start = afterDice ? waitMs : 0;
    const timers = [
      setTimeout(() => (shown = fresh), start),
      setTimeout(() => ([clearable, owed] = [true, '']), start + LEAST_MS),
      setTimeout(() => (shown = null), start + ms),
    ];
    return () => timers.forEach(clearTimeout);
  });

  function dismiss(): void {
    if (clearable) shown = null;
  }

  function withConfetti(canvas: HTMLCanvasElement, { kind, team }: Moment): () => void {
    let stop: (() => void) | undefined;
    void import('./confetti').then(({ throwConfetti }) => {
      const colours = [team.colour, team.colour, '#ffc24b', '#fffaf0'];
      if (canvas.isConnected) stop = throwConfetti(canvas, colours, SHOWS[kind].bursts);
    });
    return () => stop?.();
  }
</script>

<svelte:window onkeydowncapture={dismiss} onpointerdowncapture={dismiss} />

<div class="celebration" aria-live="polite" data-celebration={shown?.kind}>
  {#each shown ? [shown] : [] as each (each)}
    {#if !prefersReducedMotion.current}
      <canvas aria-hidden="true" {@attach (canvas) => withConfetti(canvas, each)}></canvas>
    {/if}
    <MomentBanner moment={each} />
  {/each}
</div>

<style>
  .celebration {
    position: fixed;
    z-index: 10;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    justify-items: center;
    overflow: hidden;
    pointer-events: none;
  }
  canvas {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
  }
</style>
