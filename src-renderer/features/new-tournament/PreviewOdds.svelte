<!-- @component The field, by seed and in any groups, with each team's chance of the title. -->
<script lang="ts">
  import type { TitleOdds } from '../../../src-shared/odds/title';
  import { hasTables } from '../../../src-shared/tournament/setup/format';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { hasOdds } from '../../../src-shared/tournament/view/has-odds';
  import { tablesOf } from '../../../src-shared/tournament/view/table';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import type { TitleOddsJob } from '../../parts/title-odds/title-odds-job.svelte';
  import { describeAccuracy, formatTitleChance } from '../../parts/title-odds/title-odds-words';
  import VirtualList from '../../ui/VirtualList.svelte';

  const { preview, titles }: { preview: Tournament; titles: TitleOddsJob } = $props();
  const ROW = 1.55;
  const rated = $derived(hasOdds(preview));

  // The last odds stay, faded, until the next arrive, so that the bars move and do not blink.
  let latest: TitleOdds | null = null;
  const odds = $derived.by(() => {
    latest = titles.odds ?? (titles.failure || !rated ? null : latest);
    return latest;
  });
  const chances = $derived(new Map(odds?.teams.map(({ entrant, title }) => [entrant.id, title])));
  const best = $derived(Math.max(...chances.values()));
  const accuracy = $derived(
    titles.odds ? describeAccuracy(titles.odds) : (titles.failure ?? 'being worked out…'),
  );

  const tabled = $derived(hasTables(preview.format));
  const groups = $derived(
    tabled
      ? tablesOf(preview).map(({ section, rows }) => ({
          name: section.name,
          // A Swiss table already counts the first round's bye, which would put the last seed on top.
          entrants: rows.map(({ entrant }) => entrant).sort((a, b) => a.seed - b.seed),
        }))
      : [{ name: '', entrants: preview.entrants }],
  );
  const lines = $derived(
    groups.flatMap(({ name, entrants }) => [
      ...(name ? [{ key: `group ${name}`, heading: name, entrant: null }] : []),
      ...entrants.map((entrant) => ({ key: entrant.id, heading: '', entrant })),
    ]),
  );
</script>

{#if rated}<p class="small"><b>Title odds</b> <span class="soft">· {accuracy}</span></p>{/if}
<div class="list" aria-busy={rated && !titles.odds} style:--height="{lines.length * ROW}rem">
  <VirtualList
    label={tabled ? 'Tables' : rated ? 'Title odds' : 'Teams'}
    items={lines}
    key={({ key }) => key}
    rowHeight={ROW}
  >
    {#snippet row({ heading, entrant })}
      {#if entrant}
        {const chance = $derived(chances.get(entrant.id))}
        <span class="team">
          <span class="numerals soft">{entrant.line}</span>
          <span class="name row"><TeamName team={entrant} /></span>
          {#if odds && chance !== undefined}
            <span class="bar" style:width="{(100 * chance) / best}%"></span>
            <span class="chance numerals">{formatTitleChance(odds, chance)}</span>
          {/if}
        </span>
      {:else}<h3>{heading}</h3>{/if}
    {/snippet}
  </VirtualList>
</div>

<style>
  .list {
    display: flex;
    height: var(--height);
    min-height: 0;
  }
  .team {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(1.4rem, auto) minmax(0, 13rem) minmax(2rem, 1fr) 3rem;
    align-items: center;
    gap: var(--space-2);
    padding-right: var(--space-1);
  }
  .numerals {
    text-align: end;
  }
  .name {
    min-width: 0;
  }
  .bar {
    min-width: 2px;
    height: 0.5rem;
    border-radius: 0.25rem;
    background: var(--accent);
    transition: width 0.2s;
  }
  [aria-busy='true'] .bar {
    opacity: 0.35;
  }
  [aria-busy='true'] .chance {
    color: var(--ink-soft);
  }
  h3 {
    align-self: end;
    font-size: 1rem;
  }
</style>
