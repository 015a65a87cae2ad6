<!-- @component One set-up: its controls, its charts and its figures. -->
<script lang="ts">
  import { SIDES } from '../../../src-shared/base/side';
  import type { Matchup } from '../../../src-shared/match/terms';
  import type { Study } from '../../../src-shared/odds/study';
  import HandicapEditor from '../../parts/handicap-editor/HandicapEditor.svelte';
  import RulesPicker from '../../parts/pickers/RulesPicker.svelte';
  import SettleSwitch from '../../parts/pickers/SettleSwitch.svelte';
  import SportPicker from '../../parts/pickers/SportPicker.svelte';
  import StylePicker from '../../parts/pickers/StylePicker.svelte';
  import ChartKey from './ChartKey.svelte';
  import ComparisonTable from './ComparisonTable.svelte';
  import { newStudy } from './set-ups';
  import { spreadViews } from './spread-view';
  import SpreadChart from './SpreadChart.svelte';

  const { study, onchange }: { study: Study; onchange: (study: Study) => void } = $props();
  const { letter, sport, matchup, experiment } = $derived(study);
  const margins = $derived(spreadViews([{ study, measure: 'margin' }], 160));
  const scores = $derived(
    spreadViews(
      SIDES.map((measure) => ({ study, measure })),
      110,
    ),
  );
  const setMatchup = (next: Matchup): void => onchange(newStudy(letter, sport, next));
</script>

<div class="study">
  <section class="card stack" aria-label="Set-up {letter}">
    <SportPicker value={sport} look="list" onchange={(next) => onchange(newStudy(letter, next))} />
    <RulesPicker
      {sport}
      value={matchup.rules}
      onchange={(rules) => setMatchup({ ...matchup, rules })}
    />
    <SettleSwitch
      {sport}
      rules={matchup.rules}
      checked={matchup.mustSettle}
      onchange={(mustSettle) => setMatchup({ ...matchup, mustSettle })}
    />
    <HandicapEditor
      {sport}
      rules={matchup.rules}
      styles={matchup.styles}
      mustSettle={matchup.mustSettle}
      value={matchup.handicaps}
      onchange={(handicaps) => setMatchup({ ...matchup, handicaps })}
    >
      {#snippet extra(side)}<StylePicker {sport} {matchup} {side} onchange={setMatchup} />{/snippet}
    </HandicapEditor>
  </section>

  <div class="stack">
    <section class="card stack" aria-label="Charts">
      <div class="row">
        <h2 class="grow">How the scores fall</h2>
        <ChartKey played={experiment !== null} />
      </div>
      {#each margins as view (view.measure)}<SpreadChart {view} height={13} />{/each}
      <div class="scores">
        {#each scores as view (view.measure)}<SpreadChart {view} height={10.5} />{/each}
      </div>
    </section>
    <section class="card stack" aria-label="Figures">
      <ComparisonTable {study} />
    </section>
  </div>
</div>

<style>
  .study {
    display: grid;
    grid-template-columns: 19rem 1fr;
    align-items: start;
    gap: var(--space-3);
  }
  .scores {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-4);
  }
</style>
