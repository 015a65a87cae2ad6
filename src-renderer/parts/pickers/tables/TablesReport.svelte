<!-- @component What the solver makes of a set of tables. -->
<script lang="ts">
  import { formatChance } from '../../../../src-shared/base/words';
  import type { Settings } from '../../../../src-shared/sports/core/settings';
  import { appraise, strongestChance } from '../../../../src-shared/sports/tennis/appraisal';
  import { POWER_LABELS, POWERS } from '../../../../src-shared/sports/tennis/tables';
  import { bestPlays } from './best-play';

  const { rules }: { rules: Settings } = $props();
  const WIDE_ENOUGH = 0.98;
  const appraisal = $derived(appraise(rules));
  const strongest = $derived(strongestChance(rules));
</script>

<div class="report">
  <p role="status" aria-label="With best play">
    With best play the server holds
    <strong class="numerals">{formatChance(appraisal.hold, 1)}</strong>
    of {appraisal.games}, and a point takes {appraisal.rollsAPoint.toFixed(1)} rolls.
  </p>
  <table class="table small" aria-label="The best stroke">
    <thead>
      <tr>
        <th scope="col">Chance of the point</th>
        {#each POWERS as power (power)}<th scope="col" class="number">
            {POWER_LABELS[power]}
          </th>{/each}
        <th scope="col" class="number">Best</th>
      </tr>
    </thead>
    <tbody>
      {#each bestPlays(appraisal.tactics) as { when, best, chances } (when)}
        <tr>
          <th scope="row">{when}</th>
          {#each POWERS as power (power)}
            <td class={['number', { soft: power !== best }]}>{chances[power]}</td>
          {/each}
          <td class="number"><strong>{POWER_LABELS[best]}</strong></td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if strongest < WIDE_ENOUGH}
    <p class="limit soft small">
      Ratings act on the return, so at this length they can give a favourite {formatChance(
        strongest,
      )} at most.
    </p>
  {/if}
</div>

<style>
  .report {
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .limit {
    margin-top: var(--space-2);
  }
  .numerals {
    color: var(--accent);
    font-size: 1.6rem;
    line-height: 1;
  }
  .table :is(th, td) {
    padding-block: 0.2rem;
  }
  .table th:first-child {
    padding-left: 0;
  }
</style>
