<!-- @component Beside the board on the big screen: the chances, and the bracket or the commentary. -->
<script lang="ts">
  import { library } from '../app/library.svelte';
  import { preferences } from '../app/preferences.svelte';
  import Feed from '../match/Feed.svelte';
  import type { Sitting } from '../match/sitting.svelte';
  import ChanceMeter from '../odds/ChanceMeter.svelte';
  import TournamentGlance from '../tournaments/TournamentGlance.svelte';

  const { sitting }: { sitting: Sitting } = $props();
  const { sport, shown, names, match } = $derived(sitting);
  const game = $derived(match.tournament?.game);
</script>

<div class="card stack">
  {#if preferences.showOdds && sitting.prompt}
    <ChanceMeter chance={sport.odds.win(shown.state)} {names} />
  {/if}
  {#if game && library.held}
    <TournamentGlance tournament={library.held} {game} />
  {:else}
    <Feed {sitting} />
  {/if}
</div>
