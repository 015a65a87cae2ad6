<!-- @component Opens the designer on a matchup, and hands back the design that is picked. -->
<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import { type PerSide } from '../../../src-shared/base/side';
  import { matchupChances, type Matchup } from '../../../src-shared/match/terms';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { sideLabelsOf } from '../../../src-shared/sports/core/sport-words';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ChanceMeter from '../charts/ChanceMeter.svelte';
  import Designer from './Designer.svelte';

  interface Props {
    sport: Sport;
    matchup: Matchup;
    names?: PerSide<string>;
    onapply: (handicaps: PerSide<Settings>) => void;
  }

  const { sport, matchup, names = sideLabelsOf(sport), onapply }: Props = $props();
  let open = $state(false);

  function apply(handicaps: PerSide<Settings>): void {
    open = false;
    onapply(handicaps);
  }
</script>

<Button size="small" icon={Target} onclick={() => (open = true)}>Design…</Button>
{#if open}
  <Dialog title="Handicap designer" width={44} onclose={() => (open = false)}>
    <div class="room stack">
      <div>
        <p class="eyebrow">As it stands</p>
        <ChanceMeter chances={matchupChances(sport, matchup)} {names} digits={1} />
      </div>
      <Designer {sport} {matchup} {names}>
        {#snippet actions(handicaps)}
          <Button size="small" look="primary" onclick={() => apply(handicaps)}>Apply</Button>
        {/snippet}
      </Designer>
    </div>
  </Dialog>
{/if}

<style>
  /* The controls stay under the pointer while the list below them changes length. */
  .room {
    flex: none;
    height: 31rem;
  }
</style>
