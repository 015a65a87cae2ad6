<!-- @component A list of past matches. Choosing one opens it. -->
<script lang="ts">
  import { SIDES } from '../../../src-shared/base/side';
  import { dashed } from '../../../src-shared/base/words';
  import type { Played } from '../../../src-shared/records/played';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import { library } from '../../state/library.svelte';
  import { sports } from '../../state/sports';
  import { formatDay } from '../../ui/dates';
  import VirtualList from '../../ui/VirtualList.svelte';
  import { showMatch } from './show-match';
  import { tournamentNamesIn } from './tournament-names';

  const { matches }: { matches: readonly Played[] } = $props();
  const tournamentName = $derived(tournamentNamesIn(library.tournaments));
</script>

<VirtualList label="Past matches" items={matches} key={({ id }) => id} rowHeight={3.3}>
  {#snippet row({ id, teams, outcome, tournament, sport, playedAt })}
    <button type="button" onclick={() => showMatch({ id, sport })}>
      {#each SIDES as side (side)}
        <span class={['team', side, { won: outcome.winner === side }]}>
          <TeamName team={teams[side]} />
          {#if outcome.winner === side}<span class="visually-hidden">(won)</span>{/if}
        </span>
      {/each}
      <span class="score numerals truncate">
        {dashed(outcome.scoreline) || (outcome.winner ? 'v' : 'Draw')}
      </span>
      <span class="about soft small truncate">
        <bdi>{tournamentName(tournament)}</bdi> · {sports.get(sport).shortName} · {formatDay(
          playedAt,
        )}
      </span>
    </button>
  {/snippet}
</VirtualList>

<style>
  button {
    position: relative;
    display: grid;
    grid-template:
      'home score visitor' auto
      'about about about' auto / minmax(0, 1fr) auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    column-gap: var(--space-4);
    padding: 0 var(--space-2);
    border: 0;
    border-bottom: 1px solid var(--line);
    background: none;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
  .team {
    display: flex;
    color: var(--ink-soft);
  }
  .home {
    grid-area: home;
    justify-content: end;
  }
  /* As in a schedule, the marks line up on each side of the score. */
  .home > :global(.team) {
    flex-direction: row-reverse;
  }
  .visitor {
    grid-area: visitor;
  }
  .won {
    color: var(--ink);
    font-weight: 700;
  }
  .score {
    grid-area: score;
    min-width: 4.5rem;
    font-size: 1.3rem;
    line-height: 1.2;
  }
  .about {
    grid-area: about;
    font-size: 0.8rem;
  }
</style>
