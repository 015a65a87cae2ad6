<script lang="ts">
  import type { BoardProps } from '../core/board';
  import Frame from '../periods/Frame.svelte';
  import { gameOf } from '../periods/game-of';
  import LastRoll from '../periods/LastRoll.svelte';
  import RollStrip from '../periods/RollStrip.svelte';
  import type { GameState } from '../periods/shown-turn';
  import Diamond from './Diamond.svelte';
  import { callOf, notedRolls, runnersOf } from './half-inning';

  const props: BoardProps<GameState> = $props();
</script>

<Frame {...props}>
  {#snippet table(turn)}
    <div class="park">
      <Diamond
        runners={runnersOf(turn)}
        colour={props.teams[turn.side].colour}
        stranded={!turn.inProgress}
      />
      <div class="plate">
        <LastRoll {turn} {...callOf(gameOf(props.sport), turn)} />
        <RollStrip rolls={notedRolls(turn)} room={6} />
      </div>
    </div>
  {/snippet}
</Frame>

<style>
  .park {
    display: grid;
    grid-template: minmax(0, 1fr) / 18em 20em;
    justify-items: center;
    height: min(100%, 17em);
  }
  .plate {
    --call-room: 19em;
    --dice-room: 19em;
    display: grid;
    align-content: space-evenly;
    justify-items: center;
  }
</style>
