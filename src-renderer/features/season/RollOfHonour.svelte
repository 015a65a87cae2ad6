<!-- @component Who won what, in this season and those before it. The latest comes first. -->
<script lang="ts">
  import { counted } from '../../../src-shared/base/words';
  import type { SeasonHonours } from '../../../src-shared/season/season';
  import { mostTitles } from '../../../src-shared/season/summary';
  import Empty from '../../parts/dice/Empty.svelte';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import { findSeason } from '../../parts/tournament-actions/season-actions';
  import { router } from '../../state/router.svelte';

  const { honours }: { honours: readonly SeasonHonours[] } = $props();
  const won = $derived(honours.filter(({ titles }) => titles.length > 0).toReversed());
  const leaders = $derived(mostTitles(honours).slice(0, 10));
</script>

{#if won.length === 0}
  <Empty title="No title has been won yet">
    Every champion is listed here, and stays when the season is rolled over.
  </Empty>
{:else}
  <div class="roll">
    <div class="stack">
      {#each won as { id, name, titles } (id)}
        <section class="card stack" aria-label={name}>
          <h2>
            {#if findSeason(id) && id !== honours.at(-1)?.id}
              <button
                type="button"
                class="link"
                onclick={() => router.go({ screen: 'season', id })}
              >
                <bdi>{name}</bdi>
              </button>
            {:else}<bdi>{name}</bdi>{/if}
          </h2>
          <dl>
            {#each titles.toSorted((a, b) => +!!a.group - +!!b.group) as title (title)}
              <div class={{ main: !title.group }}>
                <dt class="eyebrow truncate">{title.group || title.competition}</dt>
                <dd><TeamName team={title.team} /></dd>
              </div>
            {/each}
          </dl>
        </section>
      {/each}
    </div>
    <section class="card stack" aria-labelledby="most-titles">
      <h2 id="most-titles">Most titles</h2>
      <ol class="plain-list stack">
        {#each leaders as { team, count } (team.id)}
          <li class="row">
            <span class="grow"><TeamName {team} /></span>
            <span class="soft small">{counted(count, 'title')}</span>
          </li>
        {/each}
      </ol>
    </section>
  </div>
{/if}

<style>
  .roll {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 20rem;
    align-items: start;
    gap: var(--space-3);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: var(--space-3);
  }
  .main dd {
    font: 700 1.1rem/1.5 var(--font-display);
  }
  ol {
    --gap: var(--space-1);
  }
</style>
