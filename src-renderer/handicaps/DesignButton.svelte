<!-- @component Opens the designer on a meeting, and hands back the design that is picked. -->
<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import { meetingChance, type Meeting } from '../../src-shared/match/terms';
  import { SIDE_LABELS, type PerSide } from '../../src-shared/side';
  import type { Settings } from '../../src-shared/sports/settings';
  import type { Sport } from '../../src-shared/sports/sport';
  import ChanceMeter from '../odds/ChanceMeter.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Designer from './Designer.svelte';

  interface Props {
    sport: Sport;
    meeting: Meeting;
    names?: PerSide<string>;
    onapply: (handicaps: PerSide<Settings>) => void;
  }

  const { sport, meeting, names = SIDE_LABELS, onapply }: Props = $props();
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
        <ChanceMeter chance={meetingChance(sport, meeting)} {names} digits={1} />
      </div>
      <Designer {sport} {meeting} {names}>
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
