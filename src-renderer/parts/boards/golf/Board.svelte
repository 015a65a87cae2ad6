<script lang="ts">
  import type { BoardProps } from '../core/board';
  import Hole from '../grounds/Hole.svelte';
  import Frame from '../periods/Frame.svelte';
  import { gameOf } from '../periods/game-of';
  import LastRoll from '../periods/LastRoll.svelte';
  import PaperCard from '../periods/PaperCard.svelte';
  import type { GameState } from '../periods/shown-turn';
  import Flight from './Flight.svelte';
  import { callOf, cardOf, liesOf, parOf } from './round';

  const props: BoardProps<GameState> = $props();
  const { teams, timeline } = $derived(props);
  const game = $derived(gameOf(props.sport));
</script>

<Frame {...props}>
  {#snippet card(line)}
    <PaperCard
      label="Golf card"
      corner={game.words.period}
      {teams}
      columns={cardOf(game, timeline.state, line)}
    />
  {/snippet}
  {#snippet table(turn)}
    <div class="course">
      <div class="hole">
        <Hole hole={turn.period} flag={teams[turn.side].colour}>
          <Flight lies={liesOf(turn)} holed={!turn.inProgress} />
        </Hole>
      </div>
      <LastRoll {turn} {...callOf(game, turn, parOf(game, timeline.state, turn.period))} />
    </div>
  {/snippet}
</Frame>

<style>
  .course {
    --call-room: 14em;
    --dice-room: 14em;
    position: absolute;
    inset: 0 0.6em 0.6em;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 32em) 15em;
    place-content: center;
    align-items: center;
  }
  .hole {
    height: 100%;
  }
</style>
