<!-- @component The next match on the big screen, and the key that opens a match. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { SIDE_LABELS } from '../../../src-shared/base/side';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { homeFirst, placeOf } from '../../../src-shared/tournament/view/meeting-words';
  import type { NowPlaying } from '../../../src-shared/tournament/view/now-playing';
  import HomeMark from '../../parts/bracket/HomeMark.svelte';
  import { isUnpaired } from '../../parts/now-playing/now-playing-words';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import { playMeeting } from '../../parts/tournament-actions/play-meeting';
  import { actOnKey } from '../../state/play-keys';
  import Button from '../../ui/Button.svelte';

  const { tournament, now }: { tournament: Tournament; now: NowPlaying } = $props();
  const [next] = $derived(now.queue);
  /** With tables, the next match must wait for one. */
  const startable = $derived(tournament.stations ? null : next?.meeting);
  const meeting = $derived(
    tournament.sport.scoresOnly ? null : (startable ?? now.playing[0]?.meeting),
  );
  const label = $derived.by(() => {
    if (startable) return 'Play';
    return meeting?.station
      ? `Open table ${meeting.station}`
      : `Continue ${meeting?.title.toLowerCase()}`;
  });
  const play = (): unknown => meeting && playMeeting(tournament, meeting.id);
</script>

<svelte:window onkeydown={(event) => actOnKey(event, (key) => key === 'N' && play)} />

<section class="row" aria-label="Up next">
  {#if next}
    <p class="what">
      <span class="eyebrow">Up next</span>
      <span class="small truncate">{placeOf(next)}</span>
    </p>
  {/if}
  <p class="sides row grow">
    {#if !next}
      <i class="truncate">
        {now.playing.length > 1 ? 'The last matches are' : 'The last match is'} in play
      </i>
    {:else if isUnpaired(next)}
      <i class="truncate">Paired when this round is over</i>
    {:else}
      {#each homeFirst(next) as seat, place (place)}
        {#if place === 1}<i>v</i>{/if}
        {#if seat.kind === 'team'}
          <TeamName team={seat.entrant} />
          {#if seat.atHome}<HomeMark /><span class="visually-hidden">
              ({SIDE_LABELS.home})
            </span>{/if}
        {:else}<i class="truncate">{seat.label}</i>{/if}
      {/each}
    {/if}
  </p>
  {#if meeting}<Button look="primary" icon={Play} key="N" onclick={play}>{label}</Button>{/if}
</section>

<style>
  section {
    --focus: var(--lamp);
    --ink-soft: var(--on-board-soft);
    --card: var(--board);
    gap: var(--space-4);
    height: var(--banner-height);
    padding: 0 var(--space-2) 0 var(--space-4);
    border-radius: var(--radius-l);
    background: var(--board);
    color: var(--on-board);
    box-shadow: inset 0 0 0 1px var(--board-line);
  }
  .what {
    display: grid;
    max-width: 12rem;
  }
  .eyebrow {
    color: var(--lamp);
  }
  .sides {
    font: 700 1.2rem/1.4 var(--font-display);
  }
  i {
    color: var(--on-board-soft);
    font-weight: 400;
  }
</style>
