<!-- @component Both sides' handicap controls, each under its chance to win. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    SIDE_LABELS,
    SIDES,
    withSide,
    type PerSide,
    type Side,
  } from '../../../src-shared/base/side';
  import { coarseFieldsOf } from '../../../src-shared/handicap/variations';
  import { matchupChances, type Matchup } from '../../../src-shared/match/terms';
  import { formatChances } from '../../../src-shared/odds/chance-words';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { sideLabelsOf } from '../../../src-shared/sports/core/sport-words';
  import HandicapForm from './HandicapForm.svelte';

  interface Props {
    sport: Sport;
    matchup: Matchup;
    names?: PerSide<string>;
    hints?: boolean;
    onchange: (handicaps: PerSide<Settings>) => void;
    /** More controls for each side, above its handicap. */
    extra?: Snippet<[Side]>;
  }

  const {
    sport,
    matchup,
    names = sideLabelsOf(sport),
    hints = true,
    onchange,
    extra,
  }: Props = $props();
  const chances = $derived(matchupChances(sport, matchup));
  const shown = $derived(formatChances(chances, 1));
</script>

<div class="sides">
  {#each SIDES as side (side)}
    <div class={['stack', side]}>
      <div>
        <div class="head row">
          <span class="eyebrow">{sideLabelsOf(sport)[side]}</span>
          <bdi class="name grow truncate">
            {[SIDE_LABELS[side], sideLabelsOf(sport)[side]].includes(names[side])
              ? ''
              : names[side]}
          </bdi>
          <output class="numerals" aria-label="{sideLabelsOf(sport)[side]} chance to win">
            {shown[side]}
          </output>
          <span class="soft small" aria-hidden="true">to win</span>
        </div>
        <div class="bar">
          <div style:width="{chances[side] * 100}%"></div>
        </div>
      </div>
      {@render extra?.(side)}
      <HandicapForm
        owner={sideLabelsOf(sport)[side]}
        {sport}
        value={matchup.handicaps[side]}
        hints={false}
        onchange={(next) => onchange(withSide(matchup.handicaps, side, next))}
      />
    </div>
  {/each}
</div>
{#if shown.draw}
  <p class="draw">
    <output class="numerals" aria-label="Chance of a draw">{shown.draw}</output>
    <span class="soft small" aria-hidden="true">to be drawn</span>
  </p>
{/if}
{#if hints}
  <p class="soft small">
    {#each coarseFieldsOf(sport).filter(({ hint }) => hint) as { key, label, hint } (key)}
      <span class="hint"><strong>{label}.</strong> {hint}</span>
    {/each}
  </p>
{/if}

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14.75rem, 1fr));
    gap: var(--space-4) var(--space-5);
  }
  .home {
    --side: var(--home);
  }
  .visitor {
    --side: var(--visitor);
  }
  .head {
    align-items: baseline;
    gap: 0.35rem;
  }
  .name {
    font-weight: 700;
  }
  output {
    font-size: 1.6rem;
    line-height: 1.15;
  }
  .draw output {
    font-size: 1.25rem;
  }
  .bar {
    overflow: hidden;
    border-radius: 0.2rem;
    background: var(--line);
  }
  .bar div {
    height: 0.4rem;
    background: var(--side);
    transition: width 0.2s;
  }
  .hint {
    display: block;
  }
</style>
