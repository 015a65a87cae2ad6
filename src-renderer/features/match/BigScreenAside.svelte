<!-- @component Beside the board on the big screen: the chances, and the bracket or the commentary. -->
<script lang="ts">
  import { chancesAt } from '../../../src-shared/match/chances';
  import { nowPlaying } from '../../../src-shared/tournament/view/now-playing';
  import ChanceMeter from '../../parts/charts/ChanceMeter.svelte';
  import { stationCards } from '../../parts/now-playing/now-playing-words';
  import TournamentGlance from '../../parts/tournament-glance/TournamentGlance.svelte';
  import { library } from '../../state/library.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { UnfinishedMatches } from '../../state/unfinished.svelte';
  import Commentary from './Commentary.svelte';
  import type { MatchSession } from './session/match-session.svelte';

  const { session }: { session: MatchSession } = $props();
  const { sport, shown, names, match } = $derived(session);
  const inTournament = $derived(match.tournament !== null);
  const others = new UnfinishedMatches(() => (inTournament ? library.held : null));
  const begun = $derived(new Map([...others.begun, [match.id, match]]));
  const MOST_LISTED = 6;
  const matchId = $derived(match.id);
  const elsewhere = $derived.by(() => {
    if (!inTournament || !library.held) return [];
    const cards = stationCards(nowPlaying(library.held, others.meetings), others.begun);
    return cards.filter(({ meeting }) => meeting && meeting.matchId !== matchId);
  });
</script>

<div class="card stack aside">
  {#if preferences.showOdds && session.prompt}
    <ChanceMeter chances={chancesAt(sport, shown.state)} {names} />
  {/if}
  {#if match.tournament && library.held}
    <TournamentGlance tournament={library.held} {match} {begun} />
    {#if elsewhere.length > 0}
      <ul class="plain-list small" aria-label="Also in play">
        {#each elsewhere.slice(0, MOST_LISTED) as { key, label } (key)}
          <li class="truncate">{label}</li>
        {/each}
        {#if elsewhere.length > MOST_LISTED}<li class="soft">
            and {elsewhere.length - MOST_LISTED} more
          </li>{/if}
      </ul>
    {/if}
  {:else}
    <Commentary {session} />
  {/if}
</div>

<style>
  .aside {
    padding: var(--space-3);
  }
  ul {
    flex: none;
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    font-weight: 600;
  }
</style>
