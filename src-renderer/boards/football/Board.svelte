<script lang="ts">
  import type { FootballTurn } from '../../../src-shared/sports/football/game';
  import type { HeadStart } from '../../../src-shared/sports/periods/game';
  import type { PeriodState } from '../../../src-shared/sports/periods/play';
  import type { BoardProps } from '../board';
  import PeriodBoard from '../periods/Board.svelte';
  import LastRoll from '../periods/LastRoll.svelte';
  import RollStrip from '../periods/RollStrip.svelte';
  import { driveOf } from './drive';
  import Gridiron from './Gridiron.svelte';

  const props: BoardProps<PeriodState<HeadStart, FootballTurn>> = $props();
  const ROOM = 10;
</script>

<PeriodBoard {...props}>
  {#snippet ground(turn)}
    {const { yards, wide } = $derived(driveOf(turn))}
    <Gridiron teams={props.teams} attacking={turn.side} {yards} {wide} />
  {/snippet}
  {#snippet table(turn)}
    {const { call, rolls } = $derived(driveOf(turn))}
    <LastRoll {turn} {...call} />
    <!-- With many extra rolls, the places still to be filled give way before those played. -->
    <RollStrip rolls={rolls.slice(0, Math.max(ROOM, turn.going?.rolled ?? Infinity))} room={ROOM} />
  {/snippet}
</PeriodBoard>
