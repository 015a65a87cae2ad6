<!-- @component A season being run: what is next, its competitions, its statistics and its honours. -->
<script lang="ts">
  import { allTournaments } from '../../../src-shared/season/open-season';
  import type { Season } from '../../../src-shared/season/season';
  import { rollOfHonour } from '../../../src-shared/season/summary';
  import FieldsNotice from '../../parts/tournament-actions/FieldsNotice.svelte';
  import {
    describeSeason,
    describeSeasonProgress,
  } from '../../parts/tournament-words/summary-words';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Screen from '../../ui/Screen.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import CompetitionCard from './CompetitionCard.svelte';
  import { memberRowsOf } from './member-rows';
  import RollOfHonour from './RollOfHonour.svelte';
  import { SeasonController } from './season-controller.svelte';
  import SeasonActions from './SeasonActions.svelte';
  import SeasonBanner from './SeasonBanner.svelte';
  import SeasonPlans from './SeasonPlans.svelte';

  const { season }: { season: Season } = $props();
  const controller = new SeasonController(() => season);
  const { open, summaries, summary } = $derived(controller);

  const VIEWS = [
    { value: 'competitions', label: 'Competitions' },
    { value: 'statistics', label: 'Statistics' },
    { value: 'honours', label: 'Roll of honour' },
  ] as const;
  let view = $state<(typeof VIEWS)[number]['value']>('competitions');

  const cards = $derived(
    season.competitions.map((competition) => ({
      competition,
      rows: memberRowsOf(competition, summaries, open),
    })),
  );
  const tournaments = $derived(open ? allTournaments(open) : []);
  const honours = $derived(rollOfHonour(season, library.seasons, summaries));
  const back = { label: 'All tournaments', go: () => router.go({ screen: 'tournaments' }) };

  // An edit or an undo can remove the focused control. The banner then takes the focus.
  $effect(() => {
    void [season, open];
    const frame = requestAnimationFrame(() => {
      if (document.activeElement !== document.body) return;
      document.querySelector<HTMLElement>('[data-banner]')?.focus();
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<Screen
  title={season.name}
  subtitle="{describeSeason(summary)} · {describeSeasonProgress(summary)}"
  {back}
  fill
>
  {#snippet actions()}<SeasonActions {controller} {honours} />{/snippet}
  {#if controller.failure}<Notice tone="bad">{controller.failure}</Notice>{/if}
  <FieldsNotice {season} />
  <SeasonBanner {controller} rows={cards.flatMap(({ rows }) => rows)} {honours} />
  <Tabs label="Views of the season" options={VIEWS} bind:value={view}>
    {#if view === 'competitions'}
      <Scroller label="Competitions">
        <div class="stack column">
          <ol class="plain-list stack">
            {#each cards as { competition, rows }, place (competition.key)}
              <CompetitionCard {controller} {competition} {rows} number={place + 1} />
            {/each}
          </ol>
          {#if open}<SeasonPlans {controller} {open} />{/if}
        </div>
      </Scroller>
    {:else if view === 'honours'}
      <Scroller label="Roll of honour">
        <div class="column"><RollOfHonour {honours} /></div>
      </Scroller>
    {:else if open}
      {#await import('../../parts/statistics/Statistics.svelte') then { default: Statistics }}
        <Statistics {tournaments} name={season.name} />
      {/await}
    {/if}
  </Tabs>
</Screen>

<style>
  .column {
    --gap: var(--space-3);
    padding: 2px;
  }
</style>
