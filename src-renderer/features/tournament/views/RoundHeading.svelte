<!-- @component A round's line in the schedule, with what can be done to the whole of it. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import ClipboardPen from '@lucide/svelte/icons/clipboard-pen';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Printer from '@lucide/svelte/icons/printer';
  import { roundText } from '../../../../src-shared/share/text/tournament-tables';
  import type { Round } from '../../../../src-shared/tournament/view/fixture';
  import { idleNote, rematchNotice } from '../../../../src-shared/tournament/view/round-notes';
  import { isChangeable, isPlayable } from '../../../../src-shared/tournament/view/round-places';
  import CopyMenu from '../../../parts/sharing/CopyMenu.svelte';
  import { router } from '../../../state/router.svelte';
  import Button from '../../../ui/Button.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  const { controller, round }: { controller: TournamentController; round: Round } = $props();
  const { tournament } = $derived(controller);
  const { id, name } = $derived(round);
  const note = $derived(
    [idleNote(tournament, round), rematchNotice(tournament, round)].filter(Boolean).join(' '),
  );
</script>

<div class="heading row">
  <h2 class="truncate" dir="auto">{name}</h2>
  <span class="grow truncate small warning" title={note}>{note}</span>
  {#if isChangeable(tournament, round)}
    <Button
      look="quiet"
      size="small"
      icon={ArrowLeftRight}
      aria-label="Change the pairings of {name}"
      onclick={() => (controller.pairing = id)}
    >
      Change
    </Button>
  {/if}
  {#if isPlayable(tournament, round) && !tournament.sport.scoresOnly}
    <Button
      look="quiet"
      size="small"
      icon={ClipboardPen}
      aria-label="Type in the score sheets of {name}"
      onclick={() => router.go({ screen: 'score-sheets', tournament: tournament.id, round: id })}
    >
      Type in
    </Button>
    <Button
      look="quiet"
      size="small"
      icon={FastForward}
      aria-label="Simulate {name}"
      onclick={() => controller.simulate({ kind: 'round', id })}
    >
      Simulate
    </Button>
  {/if}
  <Button
    look="quiet"
    size="small"
    icon={Printer}
    aria-label="Print {name}"
    onclick={() =>
      router.go({ screen: 'print', tournament: tournament.id, round: id, kind: 'pairings' })}
  >
    Print
  </Button>
  <CopyMenu bare what={name} tables={() => roundText(tournament, round)} />
</div>

<style>
  .heading {
    padding: var(--space-2) 0 0 var(--space-2);
    border-bottom: 2px solid var(--ink);
  }
  h2 {
    font-size: 1.05rem;
  }
  .warning {
    color: var(--warn);
  }
</style>
