<!-- @component Beside the board on the big screen: the chances, and the bracket or the commentary. -->
<script lang="ts">
  import { preferences } from '../app/preferences.svelte';
  import Feed from '../match/Feed.svelte';
  import type { Sitting } from '../match/sitting.svelte';
  import ChanceMeter from '../odds/ChanceMeter.svelte';

  const { sitting }: { sitting: Sitting } = $props();
  const { sport, shown, names } = $derived(sitting);
</script>

<div class="card stack">
  {#if preferences.showOdds && sitting.prompt}
    <ChanceMeter chance={sport.odds.win(shown.state)} {names} />
  {/if}
  <Feed {sitting} />
</div>
