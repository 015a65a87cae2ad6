<script lang="ts">
  import { inProse } from '../../../../src-shared/base/words';
  import { roundsToSitOut, setSittingOut } from '../../../../src-shared/tournament/edit/sit-out';
  import type { Entrant } from '../../../../src-shared/tournament/setup/entrant';
  import type { Round } from '../../../../src-shared/tournament/view/fixture';
  import { changedPairings } from '../../../../src-shared/tournament/view/round-notes';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Select from '../../../ui/Select.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  interface Props {
    controller: TournamentController;
    entrant: Entrant;
    onclose: () => void;
  }

  const { controller, entrant, onclose }: Props = $props();
  const { tournament } = $derived(controller);
  const rounds = $derived(roundsToSitOut(tournament, entrant));
  const isOut = ({ number }: Round): boolean =>
    tournament.journal.plan.absences.get(number)?.has(entrant.key) ?? false;
  let roundId = $derived(rounds[0]?.id ?? '');
  const round = $derived(rounds.find(({ id }) => id === roundId));
  const out = $derived(!round || !isOut(round));
  const edit = $derived(setSittingOut(tournament, entrant.id, roundId, out, Date.now()));
  const changes = $derived(edit.ok && changedPairings(tournament, edit.value.tournament));

  async function onsubmit(): Promise<void> {
    if (!edit.ok) return;
    const label = `${out ? 'Sat' : 'Put'} ${entrant.name} ${out ? 'out of' : 'back in'} ${round?.name}`;
    if (await controller.apply(edit, label)) controller.team = null;
  }
</script>

<Dialog title="Sit {inProse(entrant.name)} out" width={32} {onclose} {onsubmit}>
  <Select
    label="Round"
    hint={tournament.format.kind === 'swiss'
      ? 'The team is not paired in that round, and scores nothing for it.'
      : 'Its match is put off to the first later round in which both teams are free.'}
    options={rounds.map((each) => ({
      value: each.id,
      label: isOut(each) ? `${each.name} (sitting out)` : each.name,
    }))}
    bind:value={roundId}
  />
  {#if !edit.ok}<Notice tone="bad">{edit.reason}</Notice>
  {:else if changes}<Notice>{changes}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit" disabled={!edit.ok}>
      {out ? 'Sit out' : 'Play after all'}
    </Button>
  {/snippet}
</Dialog>
