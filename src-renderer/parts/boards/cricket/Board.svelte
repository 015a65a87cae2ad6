<script lang="ts">
  import { other } from '../../../../src-shared/base/side';
  import type { BoardProps } from '../core/board';
  import Frame from '../periods/Frame.svelte';
  import { gameOf } from '../periods/game-of';
  import LastRoll from '../periods/LastRoll.svelte';
  import PaperCard from '../periods/PaperCard.svelte';
  import type { GameState } from '../periods/shown-turn';
  import Field from './Field.svelte';
  import { BOUNDARY, callOf, deliveriesOf, scorecardOf, wicketsDown } from './innings';

  const props: BoardProps<GameState> = $props();
  const { teams, timeline } = $derived(props);
  const game = $derived(gameOf(props.sport));
  const RECENT = 9;
</script>

{#snippet card()}<PaperCard
    label="Scorecard"
    {teams}
    {...scorecardOf(game, timeline.state)}
  />{/snippet}

<!-- The card shows one innings each, so a match with more has the line score. -->
<Frame
  {...props}
  card={timeline.state.period === 0 ? card : undefined}
  beside={wicketsDown(timeline.state)}
>
  {#snippet table(turn)}
    {const balls = $derived(deliveriesOf(turn.positions, turn.id))}
    <div class="match">
      <div class="field">
        <Field
          {balls}
          batting={teams[turn.side].colour}
          fielding={teams[other(turn.side)].colour}
        />
      </div>
      <div class="crease">
        <LastRoll {turn} {...callOf(game, turn)} />
        <ol class="plain-list numerals" aria-label="The latest balls">
          {#each balls.slice(-RECENT) as { id, runs, wicket, pending } (id)}
            <li class={{ wicket, boundary: runs >= BOUNDARY }}>
              {wicket ? 'W' : pending ? '?' : runs}
            </li>
          {/each}
        </ol>
      </div>
    </div>
  {/snippet}
</Frame>

<style>
  .match {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / 21em 18em;
    justify-content: center;
  }
  .field {
    margin: -0.2em 0 0.3em;
  }
  .crease {
    --call-room: 17em;
    --dice-room: 17em;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.7em;
  }
  ol {
    display: flex;
    gap: 0.2em;
    height: 1.7em;
  }
  li {
    display: grid;
    place-content: center;
    width: 1.7em;
    border-radius: 50%;
    background: #0006;
  }
  .boundary {
    background: var(--lamp);
    color: #221d18;
  }
  .wicket {
    background: #b3161f;
    box-shadow: inset 0 0 0 0.09em #fffdf6;
    color: #fff;
  }
</style>
