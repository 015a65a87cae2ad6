<script lang="ts">
  import { isBegun } from '../../../src-shared/match/begun';
  import { chancesAt } from '../../../src-shared/match/chances';
  import { hasNoDice } from '../../../src-shared/match/match';
  import ChanceChart from '../../parts/charts/ChanceChart.svelte';
  import ChanceMeter from '../../parts/charts/ChanceMeter.svelte';
  import CopyBoxScore from '../../parts/sharing/CopyBoxScore.svelte';
  import MatchNote from '../../parts/sharing/MatchNote.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import BoxScoreView from './BoxScoreView.svelte';
  import Commentary from './Commentary.svelte';
  import type { MatchContext } from './session/match-context';
  import type { MatchSession } from './session/match-session.svelte';
  import Sides from './Sides.svelte';

  const { session, context }: { session: MatchSession; context: MatchContext } = $props();
  const { sport, shown, names, match } = $derived(session);

  const TABS = [
    { value: 'feed', label: 'Commentary' },
    { value: 'box', label: 'Box score' },
    { value: 'chances', label: 'Chances' },
  ] as const;

  let picked = $state<(typeof TABS)[number]['value'] | null>(null);
  const over = $derived(match.outcome !== null && session.cursor === null);
  const tab = $derived(picked ?? (over ? 'box' : 'feed'));
</script>

{#snippet note()}
  <MatchNote note={match.note} onchange={(text) => session.setNote(text)}>
    <CopyBoxScore {match} tournament={() => context.tournament?.()} />
  </MatchNote>
{/snippet}

<div class="panel card">
  <Sides {session} />
  {#if hasNoDice(match)}
    {@render note()}
  {:else}
    {#if preferences.showOdds && !over}
      <ChanceMeter chances={chancesAt(sport, shown.state)} {names} />
    {/if}
    <Tabs label="About the match" options={TABS} value={tab} onchange={(next) => (picked = next)}>
      {#if tab === 'feed'}
        <Commentary {session} />
      {:else if tab === 'box'}
        <Scroller label="Box score">
          {#if isBegun(match)}<div class="note">{@render note()}</div>{/if}
          <BoxScoreView {session} />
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
  .note {
    margin-bottom: var(--space-2);
  }
</style>
