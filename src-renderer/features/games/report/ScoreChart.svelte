<!-- @component How a side's final score falls. Sides that differ have a bar each. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { perSide, SIDES, type Side } from '../../../../src-shared/base/side';
  import { mean } from '../../../../src-shared/dice/distribution';
  import { barsOf, quantile, rangeOf } from '../../../../src-shared/odds/histogram';
  import { spaced } from '../../../parts/charts/axis';
  import Plot from '../../../parts/charts/Plot.svelte';
  import { formWords } from '../draft/form-words';
  import type { GamePreview } from './game-report';

  const { preview, height: rems }: { preview: GamePreview; height: number } = $props();
  const MOST_BARS = 40;

  const { scores } = $derived(preview.analysis);
  const words = $derived(formWords(preview.game));
  const range = $derived(rangeOf([scores.home, scores.visitor]));
  const bars = $derived(perSide((side) => barsOf(scores[side], range, MOST_BARS)));
  const alike = $derived(
    bars.home.every(
      ({ exact }, index) => Math.abs(exact - (bars.visitor[index]?.exact ?? 0)) < 1e-9,
    ),
  );
  const sides: readonly Side[] = $derived(alike ? ['home'] : SIDES);
  const across = $derived(
    scaleLinear([(bars.home[0]?.least ?? 0) - 0.5, (bars.home.at(-1)?.most ?? 0) + 0.5], [0, 1]),
  );
  const top = $derived(Math.max(...SIDES.flatMap((side) => bars[side].map(({ exact }) => exact))));
  const up = $derived(scaleLinear([0, top], [0, 1]));

  function summary(side: Side): string {
    const [least, most] = [0.1, 0.9].map((share) => quantile(scores[side], share));
    const usual = least === most ? `mostly ${least}` : `mostly ${least} to ${most}`;
    return `${alike ? 'Each side' : words[side]}: ${mean(scores[side]).toFixed(1)} on average, ${usual}`;
  }
</script>

<figure>
  <Plot
    description="How scores fall. {sides.map(summary).join('. ')}."
    height={rems}
    across="Final score, in {words.points}"
    up="Matches"
    upTicks={up.ticks(3).map((tick) => ({ at: up(tick), label: up.tickFormat(3, '%')(tick) }))}
    acrossTicks={(room) =>
      spaced(
        across
          .ticks(room / 2.5)
          .filter(Number.isInteger)
          .map((tick) => ({ at: across(tick), label: String(tick) })),
        room,
      )}
  >
    {#snippet children({ width, height })}
      {const step = $derived(width / bars.home.length)}
      {const thickness = $derived((step * 0.84) / sides.length)}
      {#each sides as side, place (side)}
        {#each bars[side] as { exact }, index (index)}
          <rect
            class={side}
            x={(index + 0.08) * step + place * thickness}
            y={(1 - up(exact)) * height}
            width={thickness}
            height={up(exact) * height}
          />
        {/each}
      {/each}
    {/snippet}
  </Plot>
  <figcaption class="small">
    {#each sides as side (side)}<span class={side}>{summary(side)}</span>{/each}
  </figcaption>
</figure>

<style>
  figure {
    min-width: 0;
  }
  .home {
    --side: var(--home);
  }
  .visitor {
    --side: var(--visitor);
  }
  rect {
    fill: var(--side);
    opacity: 0.8;
    transition:
      y 0.2s,
      height 0.2s;
  }
  figcaption {
    display: grid;
    justify-content: center;
  }
  span::before {
    content: '';
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-inline-end: 0.4em;
    border-radius: 2px;
    background: var(--side);
  }
</style>
