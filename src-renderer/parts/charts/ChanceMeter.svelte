<!-- @component The chances on one bar: Home on the left, and any draw in the middle. -->
<script lang="ts">
  import { SIDES, type PerSide } from '../../../src-shared/base/side';
  import type { Chances } from '../../../src-shared/match/chances';
  import { describeChances, formatChances } from '../../../src-shared/odds/chance-words';

  interface Props {
    chances: Chances;
    names: PerSide<string>;
    digits?: number;
  }

  const { chances, names, digits = 0 }: Props = $props();
  const shown = $derived(formatChances(chances, digits));
  const OUTCOMES = ['home', 'draw', 'visitor'] as const;
</script>

<div
  class={['meter', { drawable: shown.draw }]}
  role="img"
  aria-label="Chance to win: {describeChances(shown, names)}"
>
  {#each SIDES as side (side)}
    {#if side === 'visitor' && shown.draw}
      <span class="side draw soft">
        <span class="numerals">{shown.draw}</span>
        <span class="small">Draw</span>
      </span>
    {/if}
    <span class={['side', side]}>
      <span class="numerals">{shown[side]}</span>
      <bdi class="truncate small">{names[side]}</bdi>
    </span>
  {/each}
  <span class="bar">
    {#each OUTCOMES as outcome (outcome)}
      {#if chances[outcome] > 0}
        <span class={outcome} style:flex-grow={chances[outcome] * 1000}></span>
      {/if}
    {/each}
  </span>
</div>

<style>
  .meter {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.1rem var(--space-3);
  }
  .side {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    min-width: 0;
  }
  .side.visitor {
    flex-direction: row-reverse;
  }
  /* Three figures leave no room for a name beside each, so the names go under them. */
  .drawable {
    grid-template-columns: 1fr auto 1fr;
  }
  .drawable .side {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
  }
  .drawable .side.draw {
    text-align: center;
  }
  .drawable .side.visitor {
    text-align: right;
  }
  .numerals {
    font-size: 1.4rem;
    line-height: 1.1;
  }
  .bar {
    display: flex;
    grid-column: 1 / -1;
    gap: 2px;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 0.25rem;
  }
  .bar > span {
    flex-basis: 2px;
    transition: flex-grow 0.25s;
  }
  .bar > .home {
    background: var(--home);
  }
  .bar > .draw {
    background: var(--line-strong);
  }
  .bar > .visitor {
    background: var(--visitor);
  }
</style>
