<script lang="ts">
  import type { BoardProps } from '../core/board';
  import Frame from '../periods/Frame.svelte';
  import LastRoll from '../periods/LastRoll.svelte';
  import RollStrip from '../periods/RollStrip.svelte';
  import type { GameState } from '../periods/shown-turn';
  import { driveOf } from './drive';
  import Field from './Field.svelte';

  const props: BoardProps<GameState> = $props();
</script>

<Frame {...props}>
  {#snippet behind(turn)}
    {const { yards, wide } = $derived(driveOf(turn))}
    <Field teams={props.teams} attacking={turn.side} {yards} {wide} />
  {/snippet}
  {#snippet table(turn)}
    {const { call, rolls, room } = $derived(driveOf(turn))}
    <LastRoll {turn} {...call} />
    <RollStrip {rolls} {room} />
  {/snippet}
</Frame>
