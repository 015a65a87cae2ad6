<script lang="ts">
  import { hasNoDice } from '../../src-shared/match/match';
  import { preferences } from '../app/preferences.svelte';
  import ChanceChart from '../odds/ChanceChart.svelte';
  import ChanceMeter from '../odds/ChanceMeter.svelte';
  import Scroller from '../ui/Scroller.svelte';
  import Switch from '../ui/Switch.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import BoxScoreView from './BoxScoreView.svelte';
  import Feed from './Feed.svelte';
  import Sides from './Sides.svelte';
  import type { Sitting } from './sitting.svelte';

  const { sitting }: { sitting: Sitting } = $props();
  const { sport, shown, names, match } = $derived(sitting);

  const TABS = [
    { value: 'feed', label: 'Commentary' },
    { value: 'box', label: 'Box score' },
    { value: 'chances', label: 'Chances' },
  ] as const;

  let picked = $state<(typeof TABS)[number]['value'] | null>(null);
  const over = $derived(match.outcome !== null && sitting.cursor === null);
  const tab = $derived(picked ?? (over ? 'box' : 'feed'));
</script>

<div class="panel card">
  <Sides {sitting} />
  {#if !hasNoDice(match)}
    {#if preferences.showOdds && !over}
      <ChanceMeter chance={sport.odds.win(shown.state)} {names} />
    {/if}
    <Tabs label="About the match" options={TABS} value={tab} onchange={(next) => (picked = next)}>
      {#if tab === 'feed'}
        <Feed {sitting} />
      {:else if tab === 'box'}
        <Scroller label="Box score">
          <BoxScoreView box={sport.boxScore(shown)} teams={match.teams} />
        </Scroller>
      {:else}
        <Scroller label="Chances">
          <div class="stack">
            {#if preferences.showOdds}<ChanceChart {sport} timeline={shown} {names} />{/if}
            <Switch label="Show win chances" bind:checked={preferences.showOdds} />
          </div>
        </Scroller>
      {/if}
    </Tabs>
  {/if}
</div>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
    min-height: 0;
    padding: var(--space-3);
  }
</style>
