<!-- @component The usual ways to go on, for a season in which nothing follows yet. -->
<script lang="ts">
  import type { OpenSeason } from '../../../src-shared/season/open-season';
  import { plansFor } from '../../../src-shared/season/plans';
  import { newOrigin } from '../../state/ids';
  import type { SeasonController } from './season-controller.svelte';

  const { controller, open }: { controller: SeasonController; open: OpenSeason } = $props();
  const plans = $derived(plansFor(open));
</script>

{#if plans.length > 0}
  <section class="stack" aria-labelledby="plans">
    <div>
      <h2 id="plans">What follows?</h2>
      <p class="soft">Pick one and change it as you like, or make your own with Add.</p>
    </div>
    <div class="plans">
      {#each plans as plan (plan.id)}
        <button
          type="button"
          class="card"
          onclick={() => controller.apply(() => plan.apply(newOrigin), `Added: ${plan.label}`)}
        >
          <strong>{plan.label}</strong>
          <span class="soft small">{plan.hint}</span>
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    margin-top: var(--space-2);
  }
  .plans {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-3);
  }
  button {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    text-align: start;
  }
  button:hover {
    border-color: var(--accent);
  }
  strong {
    font: 700 1.05rem/1.25 var(--font-display);
  }
</style>
