<!-- @component A tournament on the big screen: what is next, the matches in play, and the draw. -->
<script lang="ts">
  import { nowPlaying } from '../../../src-shared/tournament/view/now-playing';
  import { summaryOf } from '../../../src-shared/tournament/view/summarise';
  import BigScreenButton from '../../parts/big-screen/BigScreenButton.svelte';
  import Celebration from '../../parts/celebration/Celebration.svelte';
  import { titleMoment } from '../../parts/celebration/moment';
  import Finale from '../../parts/tournament-glance/Finale.svelte';
  import TournamentGlance from '../../parts/tournament-glance/TournamentGlance.svelte';
  import { describeProgress } from '../../parts/tournament-words/summary-words';
  import { library } from '../../state/library.svelte';
  import { UnfinishedMatches } from '../../state/unfinished.svelte';
  import Screen from '../../ui/Screen.svelte';
  import BigInPlay from './BigInPlay.svelte';
  import BigUpNext from './BigUpNext.svelte';

  const tournament = $derived(library.held);
  const unfinished = new UnfinishedMatches(() => tournament);
  const { begun } = $derived(unfinished);
</script>

{#if tournament}
  {const now = $derived(nowPlaying(tournament, unfinished.meetings, 4))}
  {const summary = $derived(summaryOf(tournament))}
  <Screen
    title={tournament.name}
    subtitle="{describeProgress(summary, now.playing.length)} · {tournament.sport.name}"
    fill
  >
    {#snippet actions()}
      <div class="banner">
        {#if summary.finished}<Finale {tournament} />{:else}<BigUpNext {tournament} {now} />{/if}
      </div>
      <BigScreenButton />
    {/snippet}
    <div class="room">
      {#if now.playing.length > 0}<BigInPlay {tournament} {now} {begun} />{/if}
      <TournamentGlance {tournament} {begun} {now} />
    </div>
    <Celebration moment={titleMoment(tournament)} />
  </Screen>
{/if}

<style>
  .room {
    display: flex;
    flex: 1;
    gap: var(--space-3);
    min-height: 0;
  }
  .banner {
    --banner-height: 3.25rem;
    flex: 3;
    min-width: 0;
  }
</style>
