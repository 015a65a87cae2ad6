<!-- @component Both sides' chances, on one bar. Home is on the left. -->
<script lang="ts">
  import { SIDES, type PerSide } from '../../src-shared/side';
  import { formatChances } from '../../src-shared/odds/chance-words';

  interface Props {
    /** Home's. */
    chance: number;
    names: PerSide<string>;
    digits?: number;
  }

  const { chance, names, digits = 0 }: Props = $props();
  const shown = $derived(formatChances(chance, digits));
</script>

<div
  class="meter"
  role="img"
  aria-label="Chance to win: {names.home} {shown.home}, {names.visitor} {shown.visitor}"
>
  {#each SIDES as side (side)}
    <span class={['side', side]}>
      <span class="numerals">{shown[side]}</span>
      <bdi class="truncate small">{names[side]}</bdi>
    </span>
  {/each}
  <span class="bar">
    {#if chance > 0}<span class="home" style:flex-grow={chance * 1000}></span>{/if}
    {#if chance < 1}<span class="visitor" style:flex-grow={(1 - chance) * 1000}></span>{/if}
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
  .bar > .visitor {
    background: var(--visitor);
  }
</style>
