<script lang="ts">
  import { formatResults, inProse } from '../../../src-shared/base/words';
  import {
    formatLuck,
    resultsHeading,
    teamRecord,
    type WonLost,
  } from '../../../src-shared/records/team-record';
  import Empty from '../../parts/dice/Empty.svelte';
  import { findScope, scopeOptions } from '../../parts/statistics/scope';
  import ScopePicker from '../../parts/statistics/ScopePicker.svelte';
  import { library } from '../../state/library.svelte';
  import { router, type RouteTo } from '../../state/router.svelte';
  import { sports } from '../../state/sports';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import { HistoryLoader } from './history-loader.svelte';
  import HistoryGate from './HistoryGate.svelte';
  import MatchList from './MatchList.svelte';
  import TeamTables from './TeamTables.svelte';

  const { route }: { route: RouteTo<'team'> } = $props();
  const LUCK = 'Luck is wins less expected wins: the sum of the team’s chances before each match.';

  const scopes = $derived(scopeOptions(library.seasons, library.tournaments));
  const within = $derived(findScope(scopes, route));
  const history = new HistoryLoader(() => within?.tournaments);
  const record = $derived(teamRecord(route.id, history.matchHistory?.played ?? [], sports));
  const team = $derived(library.teams.find(({ id }) => id === route.id) ?? record.badge);
  const titles = $derived(
    history.matchHistory?.titles.filter(({ champion }) => champion?.id === route.id) ?? [],
  );
  const isEmpty = $derived(record.matches.length + titles.length === 0);

  const anyNeutral = $derived(record.matches.some(({ neutral }) => neutral));
  const anyDraw = $derived(record.overall.draws > 0);
  const score = (results: WonLost): string => formatResults(results, anyDraw);
  const figures = $derived([
    [resultsHeading(anyDraw), score(record.overall)],
    ['At home', score(record.overall.venues.home)],
    ['Away', score(record.overall.venues.visitor)],
    ...(anyNeutral ? [['Neutral', score(record.overall.venues.neutral)]] : []),
    ['Titles', String(titles.length)],
    ['Expected wins', record.overall.expected?.toFixed(1) ?? '–'],
    ['Luck', formatLuck(record.overall)],
  ]);
</script>

<Screen
  title={team?.name ?? 'Team'}
  subtitle={isEmpty ? undefined : LUCK}
  back={{ label: 'Back', go: () => router.back() }}
  fill
  narrow
>
  {#snippet actions()}
    <ScopePicker
      everything="All time"
      options={scopes}
      value={within}
      onchange={(scope) => router.replace({ screen: 'team', id: route.id, ...scope })}
    />
  {/snippet}
  <HistoryGate {history}>
    {#if isEmpty && within}
      <Empty title="No results here">
        This team has finished no match in {inProse(within.name)}.
      </Empty>
    {:else if isEmpty}
      <Empty title="No results yet">
        Once this team has finished a match, its record, titles and luck are kept here.
        {#snippet actions()}
          <Button look="primary" onclick={() => router.go({ screen: 'quick-match' })}>
            Play a quick match
          </Button>
        {/snippet}
      </Empty>
    {:else}
      <dl style:border-color={team?.colour}>
        {#each figures as [label, figure] (label)}
          <div>
            <dt class="eyebrow">{label}</dt>
            <dd class="numerals">{figure}</dd>
          </div>
        {/each}
      </dl>
      <div class="columns">
        <Scroller label="Results">
          <div class="stack">
            <TeamTables {record} {titles} {anyNeutral} scope={within?.scope ?? {}} />
          </div>
        </Scroller>
        <section class="card stack" aria-label="Matches">
          <h2>Matches</h2>
          <MatchList matches={record.matches} />
        </section>
      </div>
    {/if}
  </HistoryGate>
</Screen>

<style>
  dl {
    display: flex;
    justify-content: space-around;
    padding: var(--space-3);
    border-left: 0.7rem solid;
    border-radius: var(--radius-l);
    background: var(--board);
    color: var(--on-board);
    text-align: center;
  }
  dt {
    color: var(--on-board-soft);
  }
  dd {
    font-size: 2.4rem;
    line-height: 1.1;
  }
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 1fr 1fr;
    gap: var(--space-3);
    min-height: 0;
  }
  section {
    --gap: var(--space-1);
  }
</style>
