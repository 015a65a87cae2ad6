<!-- @component A set-up's exact figures, beside its experiment's and their margins. -->
<script lang="ts">
  import { formatCount } from '../../../src-shared/base/words';
  import { comparisonsOf } from '../../../src-shared/odds/comparison';
  import type { Study } from '../../../src-shared/odds/study';
  import { formatExact, formatMargin, formatSeen } from './comparison-words';

  const { study }: { study: Study } = $props();
  const { letter, theory, experiment } = $derived(study);
</script>

<div class="frame">
  <table class="table" aria-label="Figures for set-up {letter}">
    <thead>
      <tr>
        <th scope="col">Figure</th>
        <th scope="col" class="number">Exact</th>
        {#if experiment}
          <th scope="col" class="number">
            <span>{formatCount(experiment.matches)}</span> <span>played</span>
          </th>
        {/if}
      </tr>
    </thead>
    <tbody>
      {#each comparisonsOf(theory, experiment) as comparison (comparison.label)}
        <tr>
          <th scope="row">{comparison.label}</th>
          <td class="number exact">{formatExact(comparison)}</td>
          {#if comparison.seen}
            <td class="number">
              {formatSeen(comparison, comparison.seen)}
              <span class="margin soft small">{formatMargin(comparison, comparison.seen)}</span>
            </td>
          {:else if experiment}
            <td class="number soft small">not counted</td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .frame {
    container-type: inline-size;
  }
  .table :is(th, td) {
    padding-block: 0.25rem;
  }
  .exact {
    font-weight: 700;
  }
  .margin {
    display: inline-block;
    min-width: 4em;
    text-align: start;
  }
  @container (width < 24rem) {
    .table {
      font-size: var(--text-s);
      line-height: 1.2;
    }
    .table :is(th, td) {
      padding-inline: 0.2rem;
    }
    .table span {
      display: block;
      text-align: end;
    }
  }
</style>
