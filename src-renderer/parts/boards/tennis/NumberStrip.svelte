<!-- @component Shows which totals are in or out, the roll, and how far the bonus could raise it. -->
<script lang="ts">
  import { clearSpan, describeLane, HIGHEST, LOWEST, type NumberRange, type Strip } from './strip';

  const { strip }: { strip: Strip } = $props();
  const NUMBERS = Array.from({ length: HIGHEST - LOWEST + 1 }, (_, index) => LOWEST + index);
  // The first column holds the labels.
  const columns = ({ from, to }: NumberRange): string =>
    `${from - LOWEST + 2} / ${to - LOWEST + 3}`;

  function column(number: number): string {
    const shown = Math.min(number, HIGHEST);
    return columns({ from: shown, to: shown });
  }
</script>

<div class="strip" style:--numbers={NUMBERS.length} role="group" aria-label="{strip.title} table">
  <div class="lane axis" aria-hidden="true">
    <span class="label">{strip.title}</span>
    {#each NUMBERS as number (number)}<span class="numerals">{number}</span>{/each}
  </div>
  {#each strip.lanes as lane (lane.label)}
    {const { label, lit, bands, roll, ball, reach } = $derived(lane)}
    <div class={['lane', { lit }]} role="img" aria-label={describeLane(lane)}>
      <span class="label">{label}</span>
      <span class="track"></span>
      {#each bands as band (band.from)}
        {const clear = $derived(clearSpan(lane, band))}
        <span class={['band', band.look]} style:grid-column={columns(band)}></span>
        {#if clear}
          <span class={['word', band.look]} style:grid-column={columns(clear)}>{band.label}</span>
        {/if}
      {/each}
      {#if reach}<span class="reach" style:grid-column={columns(reach)}></span>{/if}
      {#if roll !== null && roll !== ball}
        <span class="mark rolled numerals" style:grid-column={column(roll)}>{roll}</span>
      {/if}
      {#if ball !== null}
        {#key ball}
          <span class="mark numerals" style:grid-column={column(ball)}>{ball}</span>
        {/key}
      {/if}
    </div>
  {/each}
</div>

<style>
  .strip {
    display: grid;
    gap: 0.2em;
    padding: 0.2em 0.6em 0.55em;
  }
  .lane {
    display: grid;
    grid-template: 1.5em / 3.8em repeat(var(--numbers), minmax(0, 1fr));
    column-gap: 0.12em;
    color: var(--on-board-soft);
  }
  .lane > * {
    display: grid;
    grid-row: 1;
    place-items: center;
    line-height: 1;
  }
  .axis {
    grid-template-rows: 1.25em;
  }
  .axis .numerals {
    color: var(--on-board);
    font-size: 1.05em;
  }
  .label {
    grid-column: 1;
    justify-items: start;
    font-size: 0.95em;
    font-weight: 700;
  }
  .axis .label {
    font-size: 0.72em;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .lit .label {
    color: var(--on-board);
  }
  .track {
    grid-column: 2 / -1;
    border-radius: 0.25em;
    background: #ffffff0a;
  }
  .band {
    border-radius: 0.25em;
    background: color-mix(in srgb, var(--zone) 22%, var(--board));
    transition: background 0.2s;
  }
  .word {
    z-index: 1;
    font-size: 0.78em;
    font-weight: 700;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .lit .band {
    background: var(--zone);
  }
  .lit .word {
    color: #fff;
  }
  .net,
  .miss {
    --zone: #5d564c;
  }
  .in {
    --zone: #2a7a50;
  }
  .out {
    --zone: #a3372a;
  }
  .ace {
    --zone: var(--lamp);
  }
  .lit .ace {
    color: var(--board);
  }
  .reach {
    margin: -0.1em 0;
    border: 0.14em solid var(--ball);
    border-radius: 1em;
    background: repeating-linear-gradient(120deg, #e4f23f38 0 0.2em, transparent 0.2em 0.5em);
    transform-origin: left;
    animation: stretch 0.3s 0.1s ease-out backwards;
  }
  .mark {
    z-index: 1;
    place-self: center;
    width: 1.6em;
    height: 1.6em;
    padding-bottom: 0.06em;
    border-radius: 50%;
    background: var(--ball);
    box-shadow: 0 0 0 0.1em var(--board);
    color: var(--on-ball);
    font-size: 1.1em;
    animation: drop 0.3s ease-out;
  }
  .rolled {
    background: var(--board);
    box-shadow: inset 0 0 0 0.12em var(--ball);
    color: var(--ball);
    animation: none;
  }
  @keyframes drop {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
  @keyframes stretch {
    from {
      scale: 0 1;
    }
  }
</style>
