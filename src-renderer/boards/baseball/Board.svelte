<script lang="ts">
  import type { HalfInning } from '../../../src-shared/sports/baseball/game';
  import type { HeadStart } from '../../../src-shared/sports/periods/game';
  import type { PeriodState } from '../../../src-shared/sports/periods/play';
  import type { BoardProps } from '../board';
  import PeriodBoard from '../periods/Board.svelte';
  import LastRoll from '../periods/LastRoll.svelte';
  import RollStrip from '../periods/RollStrip.svelte';
  import Diamond from './Diamond.svelte';
  import { callOf, notedRolls, runnersOf } from './half-inning';

  const props: BoardProps<PeriodState<HeadStart, HalfInning>> = $props();
</script>

<PeriodBoard {...props}>
  {#snippet ground()}<div class="outfield"></div>{/snippet}
  {#snippet table(turn)}
    <div class="park">
      <Diamond
        runners={runnersOf(turn)}
        colour={props.teams[turn.side].colour}
        stranded={!turn.going}
      />
      <div class="plate">
        <LastRoll {turn} {...callOf(turn)} />
        <RollStrip rolls={notedRolls(turn)} room={6} />
      </div>
    </div>
  {/snippet}
</PeriodBoard>

<style>
  .outfield {
    position: absolute;
    inset: 0;
    background:
      repeating-linear-gradient(45deg, #ffffff08 0 2.2em, transparent 0 4.4em),
      repeating-linear-gradient(-45deg, #ffffff08 0 2.2em, transparent 0 4.4em);
  }
  .park {
    display: grid;
    grid-template: minmax(0, 1fr) / 18em 20em;
    justify-items: center;
    height: min(100%, 17em);
  }
  .plate {
    display: grid;
    align-content: space-evenly;
    justify-items: center;
  }
</style>
