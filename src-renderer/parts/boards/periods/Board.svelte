<!-- @component The general board, which shows any game in periods on its own ground. -->
<script lang="ts">
  import type { BoardProps } from '../core/board';
  import { announcementOf, stripOf } from './announcer';
  import Counters from './Counters.svelte';
  import { isOneSum } from './dice-sum';
  import DiceSum from './DiceSum.svelte';
  import Frame from './Frame.svelte';
  import { gameOf } from './game-of';
  import LastRoll from './LastRoll.svelte';
  import RollStrip from './RollStrip.svelte';
  import { shotsOf } from './shots';
  import Shots from './Shots.svelte';
  import type { GameState } from './shown-turn';

  const props: BoardProps<GameState> = $props();
  const game = $derived(gameOf(props.sport));
</script>

<Frame {...props}>
  {#snippet behind(turn)}
    {#if game.ground === 'pitch' || game.ground === 'rink'}
      {#key turn.id + turn.steps.length}
        <Shots shots={shotsOf(game, turn)} side={turn.side} puck={game.ground === 'rink'} />
      {/key}
    {/if}
  {/snippet}
  {#snippet table(turn)}
    {#if isOneSum(game, turn)}
      <DiceSum {turn} />
    {:else}
      {const strip = $derived(stripOf(game, turn))}
      <LastRoll {turn} {...announcementOf(game, turn)} />
      {#if strip}<RollStrip {...strip} />{/if}
      <Counters {game} {turn} />
    {/if}
  {/snippet}
</Frame>
