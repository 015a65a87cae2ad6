<script lang="ts">
  import { dashed } from '../../../src-shared/base/words';
  import type { RecordMark, RecordEntry } from '../../../src-shared/records/record-book';
  import { showMatch } from './show-match';

  const { entry }: { entry: RecordEntry } = $props();

  function open({ match }: RecordMark): void {
    showMatch(match);
  }
</script>

<section class="card" aria-label={entry.label}>
  <h2 class="eyebrow">{entry.label}</h2>
  <ol class="plain-list">
    {#each entry.marks as mark, place (mark.match.id)}
      {const { teams, outcome } = $derived(mark.match)}
      <li>
        <button type="button" class={{ best: place === 0 }} onclick={() => open(mark)}>
          <span class="figure">
            <span class="numerals">{mark.figure}</span>
            <span class={place === 0 ? 'soft' : 'visually-hidden'}>{mark.unit}</span>
          </span>
          <span class="match">
            <bdi class={['truncate', { won: outcome.winner === 'home' }]}>{teams.home.name}</bdi>
            <span class="score">{dashed(outcome.scoreline) || 'v'}</span>
            <bdi class={['truncate', { won: outcome.winner === 'visitor' }]}>
              {teams.visitor.name}
            </bdi>
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if entry.marks.length === 0}<p class="soft">Still to be set.</p>{/if}
</section>

<style>
  section {
    padding: var(--space-3);
  }
  h2,
  p {
    padding: 0 var(--space-1);
  }
  button {
    position: relative;
    display: flex;
    align-items: baseline;
    column-gap: var(--space-2);
    width: 100%;
    min-height: 1.7rem;
    padding: var(--space-1);
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: var(--text-s);
    text-align: start;
  }
  button:hover {
    background: var(--hover);
  }
  .figure {
    flex: none;
    min-width: 2.2rem;
    font-size: 1.05rem;
    line-height: 1;
  }
  .match {
    display: flex;
    gap: 0.4em;
    min-width: 0;
    max-width: 100%;
  }
  .score {
    flex: none;
    max-width: 60%;
  }
  .won {
    font-weight: 700;
  }
  .best {
    flex-direction: column;
    font-size: 1rem;
  }
  .best .numerals {
    color: var(--accent);
    font-size: 2.8rem;
  }
</style>
