<!-- @component What an organiser can do to a meeting, short of playing it. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import ClipboardPen from '@lucide/svelte/icons/clipboard-pen';
  import Flag from '@lucide/svelte/icons/flag';
  import House from '@lucide/svelte/icons/house';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Printer from '@lucide/svelte/icons/printer';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Scale from '@lucide/svelte/icons/scale';
  import type { Result } from '../../../../src-shared/base/result';
  import { SIDES } from '../../../../src-shared/base/side';
  import type { Edit } from '../../../../src-shared/tournament/edit/edit';
  import {
    forfeit,
    replayMeeting,
    setNeutral,
    swapSides,
  } from '../../../../src-shared/tournament/edit/results';
  import { scoreOf } from '../../../../src-shared/tournament/play/result';
  import type { Meeting } from '../../../../src-shared/tournament/view/meeting';
  import { router } from '../../../state/router.svelte';
  import Button from '../../../ui/Button.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import MeetingNote from './MeetingNote.svelte';
  import ScoreDialog from './ScoreDialog.svelte';
  import StationMenu from './StationMenu.svelte';

  interface Props {
    controller: TournamentController;
    meeting: Meeting;
    begun: boolean;
    /** Called once the meeting has a new result, or has lost its old one. */
    ondone: () => void;
  }

  const { controller, meeting, begun, ondone }: Props = $props();
  const { tournament } = $derived(controller);
  const title = $derived(meeting.title.toLowerCase());
  const dice = $derived(!tournament.sport.scoresOnly);
  let dialog = $state<'score' | 'handicap' | null>(null);
  const onclose = (): null => (dialog = null);

  async function settle(edit: Result<Edit>, label: string): Promise<void> {
    if (await controller.apply(edit, label)) ondone();
  }

  const swap = (): unknown =>
    controller.apply(swapSides(tournament, meeting.id, Date.now()), `Swapped sides in ${title}`);
  const move = (): unknown =>
    controller.apply(
      setNeutral(tournament, meeting.id, !meeting.neutral, Date.now()),
      `Moved ${title} to ${meeting.neutral ? 'home' : 'neutral'} ground`,
    );
  const replay = (): unknown =>
    settle(
      replayMeeting(tournament, meeting.id, Date.now()),
      `Cleared ${title}, to be played again`,
    );
  const forfeits = $derived(
    [...SIDES, 'both' as const].map((by) => {
      const who = by === 'both' ? 'Both teams' : meeting.teams[by].name;
      return {
        label: by === 'both' ? 'Double forfeit' : `Forfeit by ${who}`,
        divided: by === 'both',
        run: () =>
          settle(forfeit(tournament, meeting.id, by, Date.now()), `${who} forfeited ${title}`),
      };
    }),
  );
</script>

<MeetingNote {tournament} {meeting} />

<div class="row wrap" role="group" aria-label="Organiser’s tools">
  {#if !meeting.result}
    <Button size="small" icon={ArrowLeftRight} onclick={swap}>Swap sides</Button>
    <Button size="small" icon={meeting.neutral ? House : MapPin} onclick={move}>
      Move to {meeting.neutral ? 'home' : 'neutral'} ground
    </Button>
    {#if dice}<Button size="small" icon={Scale} onclick={() => (dialog = 'handicap')}>
        Handicap…
      </Button>{/if}
    <StationMenu {controller} {meeting} />
  {/if}
  {#if dice}
    <Button size="small" icon={Pencil} onclick={() => (dialog = 'score')}>
      {meeting.result ? 'Correct the score…' : 'Type a final score…'}
    </Button>
    <Button
      size="small"
      icon={ClipboardPen}
      onclick={() => router.go({ screen: 'score-sheets', match: meeting.matchId })}
    >
      Type in the score sheet…
    </Button>
  {:else if meeting.result}
    <Button size="small" icon={Pencil} onclick={() => (dialog = 'score')}>
      Correct the result…
    </Button>
  {/if}
  {#if meeting.result || begun}
    <Button size="small" icon={RotateCcw} onclick={replay}>
      {begun ? 'Start again' : 'Clear and replay'}
    </Button>
  {/if}
  <Menu size="small" text="Forfeit" icon={Flag} items={forfeits} />
  {#if scoreOf(meeting.result)}
    <Button
      size="small"
      icon={Printer}
      onclick={() => router.go({ screen: 'print', match: meeting.matchId })}
    >
      Print
    </Button>
  {/if}
</div>

{#if dialog === 'score'}
  <ScoreDialog {controller} {meeting} {onclose} {ondone} />
{:else if dialog === 'handicap'}
  {#await import('./HandicapDialog.svelte') then { default: HandicapDialog }}
    <HandicapDialog {controller} {meeting} {onclose} />
  {/await}
{/if}
