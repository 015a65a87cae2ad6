<script lang="ts">
  import { moveFixture, type FixtureTime } from '../../../../src-shared/tournament/edit/fixtures';
  import { fixtureAt } from '../../../../src-shared/tournament/view/fixture';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import { doubleBooking, pairingOf } from './fixture-changes';
  import FixtureTimeFields from './FixtureTimeFields.svelte';

  interface Props {
    controller: TournamentController;
    key: number;
    onclose: () => void;
  }

  const { controller, key, onclose }: Props = $props();
  const { tournament, plan } = $derived(controller);
  const fixture = $derived(fixtureAt(tournament, key));
  let time: FixtureTime = $derived({
    round: fixture.round.number,
    date: fixture.date ?? undefined,
  });
  let fields: FixtureTimeFields;
  let error = $state<string | null>(null);
  const warning = $derived(
    doubleBooking(tournament, tournament.journal.state.occupantsOf(key), time, key),
  );

  async function onsubmit(): Promise<void> {
    if (!fields.isComplete()) return;
    if (time.round === fixture.round.number && (time.date ?? null) === fixture.date)
      return onclose();
    const edit = moveFixture(tournament, key, time, Date.now());
    if (!edit.ok) error = edit.reason;
    else if (await controller.apply(edit, `Moved ${pairingOf(fixture)}`)) onclose();
  }
</script>

<Dialog title="Move {pairingOf(fixture)}" width={32} {onclose} {onsubmit}>
  <FixtureTimeFields bind:this={fields} {plan} bind:time />
  <p class="soft small">It keeps its match number, its dice and any result.</p>
  {#if error}<Notice tone="bad">{error}</Notice>
  {:else if warning}<Notice>{warning}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Move the fixture</Button>
  {/snippet}
</Dialog>
