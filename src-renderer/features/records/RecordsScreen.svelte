<script lang="ts" module>
  // Kept between visits, so that coming back from a match finds the same page.
  let tab = $state<'book' | 'teams' | 'matches'>('book');
  let query = $state('');
  let sportId = $state<string | null>(null);
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import { counted, inProse } from '../../../src-shared/base/words';
  import { sportsAmong } from '../../../src-shared/records/played';
  import { recordBook } from '../../../src-shared/records/record-book';
  import { searchMatches } from '../../../src-shared/records/search';
  import Empty from '../../parts/dice/Empty.svelte';
  import SportPicker from '../../parts/pickers/SportPicker.svelte';
  import { findScope, scopeOptions } from '../../parts/statistics/scope';
  import ScopePicker from '../../parts/statistics/ScopePicker.svelte';
  import { onCommand } from '../../state/commands';
  import { library } from '../../state/library.svelte';
  import { router, type RouteTo } from '../../state/router.svelte';
  import { sports } from '../../state/sports';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import TextField from '../../ui/TextField.svelte';
  import AllTimeTable from './AllTimeTable.svelte';
  import { HistoryLoader } from './history-loader.svelte';
  import HistoryGate from './HistoryGate.svelte';
  import MatchList from './MatchList.svelte';
  import RecordCard from './RecordCard.svelte';
  import { tournamentNamesIn } from './tournament-names';

  const { route }: { route: RouteTo<'records'> } = $props();

  const scopes = $derived(scopeOptions(library.seasons, library.tournaments));
  const within = $derived(findScope(scopes, route));
  const tableName = $derived(within ? 'Table' : 'All-time table');
  const tabs = $derived([
    { value: 'book', label: 'Record book' },
    { value: 'teams', label: tableName },
    { value: 'matches', label: 'Past matches' },
  ] as const);

  const history = new HistoryLoader(() => within?.tournaments);
  const played = $derived(history.matchHistory?.played ?? []);
  const playedSports = $derived(sportsAmong(played, sports));
  const sport = $derived(playedSports.find(({ id }) => id === sportId)?.id ?? played[0]?.sport);
  const found = $derived(
    searchMatches(played, query, sports, tournamentNamesIn(library.tournaments)),
  );

  $effect(() =>
    onCommand('find', async () => {
      if (tab === 'book') tab = 'matches';
      await tick();
      document.querySelector<HTMLElement>('[type=search]')?.focus();
    }),
  );
</script>

<Screen
  title="Records"
  subtitle={history.matchHistory ? `${counted(played.length, 'match', 'matches')} played` : ' '}
  fill
  narrow
>
  {#snippet actions()}
    <ScopePicker
      everything="All time"
      options={scopes}
      value={within}
      onchange={(scope) => router.replace({ screen: 'records', ...scope })}
    />
  {/snippet}
  <HistoryGate {history}>
    {#if sport === undefined && within}
      <Empty title="No records yet">No match of {inProse(within.name)} has been finished.</Empty>
    {:else if sport === undefined}
      <Empty title="No records yet">
        Finish a match, and the highest scores, biggest comebacks and least likely upsets are kept
        here.
        {#snippet actions()}
          <Button look="primary" onclick={() => router.go({ screen: 'quick-match' })}>
            Play a quick match
          </Button>
        {/snippet}
      </Empty>
    {:else}
      <Tabs label="Records" options={tabs} bind:value={tab}>
        {#if tab === 'book'}
          <SportPicker
            hideLabel
            among={playedSports}
            value={sports.get(sport)}
            onchange={({ id }) => (sportId = id)}
          />
          <Scroller label="Record book">
            <div class="book">
              {#each recordBook(sports.get(sport), played) as entry (entry.label)}
                <RecordCard {entry} />
              {/each}
            </div>
          </Scroller>
        {:else if tab === 'teams' && history.matchHistory}
          <AllTimeTable
            history={history.matchHistory}
            label={tableName}
            scope={within?.scope ?? {}}
          />
        {:else}
          <TextField
            label="Search past matches"
            hideLabel
            type="search"
            placeholder="Search by team, tournament, sport or score"
            bind:value={query}
          />
          <p class="soft small" role="status">
            {found.length > 0
              ? counted(found.length, 'match', 'matches')
              : 'No match has all of those words.'}
          </p>
          <MatchList matches={found} />
        {/if}
      </Tabs>
    {/if}
  </HistoryGate>
</Screen>

<style>
  .book {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(23rem, 1fr));
    gap: var(--space-3);
    padding-bottom: var(--space-1);
  }
</style>
