<!-- @component What a team's own handicap is worth against a team that has none. -->
<script lang="ts">
  import { formatChance } from '../../../src-shared/base/words';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Notice from '../../ui/Notice.svelte';
  import { ownChance } from './own-chance';

  interface Props {
    sport: Sport;
    handicap: Settings;
    style: string | null;
  }

  const { sport, handicap, style }: Props = $props();
  const chance = $derived(ownChance(sport, handicap, style));
</script>

{#if chance.ok}
  <div>
    <p class="row">
      <output class="numerals" aria-label="Chance to win">{formatChance(chance.value, 1)}</output>
      <span class="soft small">to beat a team without one</span>
    </p>
    <div class="bar"><div style:width="{chance.value * 100}%"></div></div>
  </div>
{:else}
  <Notice tone="bad">{chance.reason}</Notice>
{/if}

<style>
  p {
    align-items: baseline;
  }
  output {
    font-size: 1.6rem;
    line-height: 1.15;
  }
  .bar {
    overflow: hidden;
    border-radius: 0.2rem;
    background: var(--line);
  }
  .bar div {
    height: 0.4rem;
    background: var(--home);
    transition: width 0.2s;
  }
</style>
