<!-- @component Beside the draw on the big screen: every match in play, and the queue. -->
<script lang="ts">
  import type { Match } from '../../../src-shared/match/match';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import type { NowPlaying } from '../../../src-shared/tournament/view/now-playing';
  import { describeQueue, stationCards } from '../../parts/now-playing/now-playing-words';
  import StationBoard from '../../parts/now-playing/StationBoard.svelte';
  import { playMeeting } from '../../parts/tournament-actions/play-meeting';

  interface Props {
    tournament: Tournament;
    now: NowPlaying;
    begun: ReadonlyMap<string, Match>;
  }

  const { tournament, now, begun }: Props = $props();
  const cards = $derived(stationCards(now, begun));
  /** The banner has the first. */
  const later = $derived(describeQueue(now.queue).slice(1));
  const columns = $derived(cards.length <= 6 ? 1 : Math.ceil(Math.sqrt(cards.length / 3.5)));
  /** Its height in ems, which the type is sized to fit. */
  const height = $derived(2.6 + 4.55 * Math.ceil(cards.length / columns) + 2.6 * later.length);
</script>

<section aria-label="In play" style:--columns={columns} style:--height={height + 1.8}>
  <div>
    <h2>In play</h2>
    <ul class="plain-list boards">
      {#each cards as card (card.key)}
        <StationBoard
          {card}
          onopen={tournament.sport.scoresOnly ? undefined : ({ id }) => playMeeting(tournament, id)}
        />
      {/each}
    </ul>
    {#if later.length > 0}
      <h2>Also waiting</h2>
      <ol class="plain-list">
        {#each later as line, place (place)}<li>{line}</li>{/each}
      </ol>
    {/if}
  </div>
</section>

<style>
  section {
    --focus: var(--lamp);
    flex: none;
    width: min(60%, 14% + 17% * var(--columns));
    border-radius: var(--radius-l);
    background: var(--board);
    color: var(--on-board);
    box-shadow: inset 0 0 0 1px var(--board-line);
    container-type: size;
  }
  div {
    padding: 0.2em 0.7em 0.7em;
    font-size: min(100cqh / var(--height), 100cqw / (15 * var(--columns) + 2));
  }
  h2 {
    margin-top: 0.7em;
    color: var(--lamp);
    font: 700 0.75em/1.7 var(--font);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .boards {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.35em;
  }
  ol {
    font-weight: 600;
    line-height: 1.2;
  }
  ol li {
    max-height: 2lh;
    margin-bottom: 0.2em;
    overflow: hidden;
  }
</style>
