<script lang="ts">
  import { typeScore } from '../../../../src-shared/tournament/edit/results';
  import { scoreOf } from '../../../../src-shared/tournament/play/result';
  import { findMeeting, type Meeting } from '../../../../src-shared/tournament/view/meeting';
  import { describeMeeting } from '../../../../src-shared/tournament/view/meeting-words';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import ResultDialog from './ResultDialog.svelte';

  interface Props {
    controller: TournamentController;
    meeting: Meeting;
    onclose: () => void;
    ondone: () => void;
  }

  const { controller, meeting, onclose, ondone }: Props = $props();
  const { tournament } = $derived(controller);
  const example = $derived(tournament.sport.exampleFinal(tournament.rules));
  let text = $derived(scoreOf(meeting.result)?.scoreline ?? '');
  let error = $state<string | null>(null);

  async function onsubmit(): Promise<void> {
    // An unchanged score is not saved, because a typed score discards the match's dice.
    if (text.trim() === scoreOf(meeting.result)?.scoreline) return onclose();
    const edit = typeScore(tournament, meeting.id, text, Date.now());
    error = edit.ok ? null : edit.reason;
    if (!edit.ok) return;
    const label = describeMeeting(findMeeting(edit.value.tournament, meeting.id) ?? meeting);
    if (await controller.apply(edit, meeting.result ? `Corrected: ${label}` : label)) ondone();
  }
</script>

{#if tournament.sport.scoresOnly}
  <ResultDialog {controller} {meeting} {onclose} {ondone} />
{:else}
  <Dialog title={meeting.result ? 'Correct the score' : 'Type a final score'} {onclose} {onsubmit}>
    <p>
      The score of <b><bdi>{meeting.teams.home.name}</bdi></b>{meeting.neutral ? '' : ' (Home)'} comes
      first, then that of
      <b><bdi>{meeting.teams.visitor.name}</bdi></b>.
    </p>
    <TextField
      label="Final score"
      hint="For example, {example}. It will be marked as having no dice."
      placeholder={example}
      {error}
      bind:value={text}
      oninput={() => (error = null)}
      onfocus={(event) => event.currentTarget.select()}
    />
    {#snippet actions()}
      <Button onclick={onclose}>Cancel</Button>
      <Button look="primary" type="submit">Record the score</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
