<!-- @component A team's titles, its results by sport, and its record against each opponent. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { formatResults } from '../../../src-shared/base/words';
  import {
    formatLuck,
    resultsHeading,
    type TeamRecord,
    type WonLost,
  } from '../../../src-shared/records/team-record';
  import type { TournamentSummary } from '../../../src-shared/tournament/summary';
  import type { RecordScope } from '../../parts/statistics/scope';
  import { matchingIn } from '../../parts/teams/roster';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import TeamSearch from '../../parts/teams/TeamSearch.svelte';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import { formatDay } from '../../ui/dates';

  interface Props {
    record: TeamRecord;
    titles: readonly TournamentSummary[];
    /** Whether to give matches on neutral ground a column. */
    anyNeutral: boolean;
    /** An opponent's page is narrowed to the same. */
    scope: RecordScope;
  }

  const { record, titles, anyNeutral, scope }: Props = $props();
  const anyDraw = $derived(record.overall.draws > 0);
  const stored = $derived(new Map(library.teams.map((team) => [team.id, team])));

  /** With no more opponents than this, there is nothing to search for. */
  const FEW_OPPONENTS = 12;
  let query = $state('');
  const opponents = $derived(
    record.headToHead.map((line) => ({ ...line, team: stored.get(line.team.id) ?? line.team })),
  );
</script>

{#snippet heads(first: string, figures: string[])}
  <thead>
    <tr>
      <th scope="col">{first}</th>
      {#each figures as figure (figure)}<th scope="col" class="number">{figure}</th>{/each}
    </tr>
  </thead>
{/snippet}

{#snippet wonLost(results: WonLost)}<td class="number">
    {formatResults(results, anyDraw)}
  </td>{/snippet}

{#if titles.length > 0}
  <section class="card stack" aria-label="Titles">
    <h2>Titles</h2>
    <ul class="plain-list">
      {#each titles as { id, name, updatedAt } (id)}
        <li class="row">
          <Trophy size="1em" aria-hidden="true" />
          <button
            type="button"
            class="link truncate"
            onclick={() => router.go({ screen: 'tournament', id })}
          >
            {name}
          </button>
          <span class="day soft small">{formatDay(updatedAt)}</span>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<section class="card stack" aria-label="By sport">
  <h2>By sport</h2>
  <table class="table">
    {@render heads('Sport', [
      resultsHeading(anyDraw),
      'Home',
      'Away',
      ...(anyNeutral ? ['Neutral'] : []),
      'Luck',
    ])}
    <tbody>
      {#each record.bySport as line (line.sport.id)}
        <tr>
          <th scope="row">{line.sport.shortName}</th>
          {@render wonLost(line)}
          {@render wonLost(line.venues.home)}
          {@render wonLost(line.venues.visitor)}
          {#if anyNeutral}{@render wonLost(line.venues.neutral)}{/if}
          <td class="number">{formatLuck(line)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<section class="card stack" aria-label="Head to head">
  <div class="row">
    <h2 class="grow">Head to head</h2>
    {#if opponents.length > FEW_OPPONENTS}
      <TeamSearch label="Find an opponent" bind:value={query} />
    {/if}
  </div>
  <table class="table">
    {@render heads('Opponent', [resultsHeading(anyDraw), 'Luck'])}
    <tbody>
      {#each matchingIn(opponents, query, ({ team }) => team) as line (line.team.id)}
        {const { id } = $derived(line.team)}
        <tr>
          <th scope="row" class="opponent">
            <button type="button" onclick={() => router.go({ screen: 'team', id, ...scope })}>
              <TeamName team={line.team} />
            </button>
          </th>
          {@render wonLost(line)}
          <td class="number">{formatLuck(line)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    --gap: var(--space-1);
  }
  li {
    min-height: 1.8rem;
  }
  .day {
    flex: none;
    margin-left: auto;
  }
  .opponent {
    width: 100%;
    max-width: 0;
  }
  .opponent button {
    display: flex;
    max-width: 100%;
    padding: 0;
    border: 0;
    background: none;
  }
  .opponent button:hover {
    color: var(--accent);
  }
</style>
