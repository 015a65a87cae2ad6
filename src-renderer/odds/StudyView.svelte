<!-- @component One set-up: its controls, its charts and its figures. -->
<script lang="ts">
  import type { Meeting } from '../../src-shared/match/terms';
  import type { Study } from '../../src-shared/odds/study';
  import { SIDES } from '../../src-shared/side';
  import HandicapEditor from '../handicaps/HandicapEditor.svelte';
  import RulesPicker from '../ui/RulesPicker.svelte';
  import SportPicker from '../ui/SportPicker.svelte';
  import ChartKey from './ChartKey.svelte';
  import FindingsTable from './FindingsTable.svelte';
  import { newStudy } from './set-ups';
  import { spreadViews } from './spread-view';
  import SpreadChart from './SpreadChart.svelte';
  import StylePicker from './StylePicker.svelte';

  const { study, onchange }: { study: Study; onchange: (study: Study) => void } = $props();
  const { letter, sport, meeting, experiment } = $derived(study);
  const margins = $derived(spreadViews([{ study, measure: 'margin' }], 160));
  const scores = $derived(
    spreadViews(
      SIDES.map((measure) => ({ study, measure })),
      110,
    ),
  );
  const meet = (next: Meeting): void => onchange(newStudy(letter, sport, next));
</script>

<div class="study">
  <section class="card stack" aria-label="Set-up {letter}">
    <SportPicker value={sport} look="list" onchange={(next) => onchange(newStudy(letter, next))} />
    <RulesPicker {sport} value={meeting.rules} onchange={(rules) => meet({ ...meeting, rules })} />
    <HandicapEditor
      {sport}
      rules={meeting.rules}
      styles={meeting.styles}
      value={meeting.handicaps}
      onchange={(handicaps) => meet({ ...meeting, handicaps })}
    >
      {#snippet extra(side)}<StylePicker {sport} {meeting} {side} onchange={meet} />{/snippet}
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
      <FindingsTable {study} />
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
