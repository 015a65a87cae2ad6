<!-- @component Beside the form: how the game plays, a turn to try, and its rules card. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Scroller from '../../../ui/Scroller.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import KeyFigures from './KeyFigures.svelte';
  import GuideCard from './GuideCard.svelte';
  import type { LiveReport } from './live-report.svelte';
  import NoteList from './NoteList.svelte';
  import ScoreChart from './ScoreChart.svelte';
  import TryTurn from './TryTurn.svelte';

  const { report }: { report: LiveReport } = $props();
  const { preview, latest } = $derived(report);
  /** A short window has no room for the chart and the board together. */
  const tall = new MediaQuery('min-height: 730px');
  const tabs = $derived([
    { value: 'odds', label: 'How it plays' },
    ...(tall.current ? [] : [{ value: 'try', label: 'Try a turn' }]),
    { value: 'card', label: 'Rules card' },
  ]);
  let chosen = $state('odds');
  const tab = $derived(tabs.some(({ value }) => value === chosen) ? chosen : 'odds');
</script>

<section class="stack" aria-label="Preview" aria-busy={!report.current}>
  <Tabs label="Preview" options={tabs} value={tab} onchange={(next) => (chosen = next)}>
    <Scroller label="The game so far">
      <div class="stack panel">
        <NoteList />
        {#if preview && !latest?.preview}<p class="eyebrow">As it last worked</p>{/if}
        {#if !preview}
          <p class="soft">
            {latest
              ? 'The odds and the board will show once the rules work.'
              : 'Working out the odds…'}
          </p>
        {:else if tab === 'try'}
          <TryTurn game={preview.game} />
          <KeyFigures {preview} />
        {:else if tab === 'odds'}
          <KeyFigures {preview} />
          <ScoreChart {preview} height={tall.current ? 7.5 : 12} />
          {#if tall.current}<TryTurn game={preview.game} />{/if}
        {:else}
          {#each preview.guide as section, place (place)}<GuideCard {section} />{/each}
        {/if}
      </div>
    </Scroller>
  </Tabs>
</section>

<style>
  section {
    min-height: 0;
  }
  .panel {
    --gap: var(--space-2);
    padding: 0 var(--space-1) var(--space-1);
  }
</style>
