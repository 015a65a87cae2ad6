<script lang="ts">
  import { untrack } from 'svelte';
  import { inProse } from '../../../../src-shared/base/words';
  import { addFixture, type FixtureTime } from '../../../../src-shared/tournament/edit/fixtures';
  import { findEntrant } from '../../../../src-shared/tournament/view/progress';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Select from '../../../ui/Select.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import { doubleBooking } from './fixture-changes';
  import FixtureTimeFields from './FixtureTimeFields.svelte';

  interface Props {
    controller: TournamentController;
    start: FixtureTime;
    onclose: () => void;
  }

  const { controller, start, onclose }: Props = $props();
  const { tournament, plan } = $derived(controller);
  const options = $derived([
    { value: '', label: 'Choose a team', disabled: true },
    ...tournament.entrants
      .filter(({ key }) => !tournament.journal.state.withdrawn.has(key))
      .map(({ id, name }) => ({ value: id, label: name }))
      .sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true })),
  ]);

  let home = $state(untrack(() => controller.found?.id ?? ''));
  let visitor = $state('');
  let neutral = $state(false);
  let time = $state.raw(untrack(() => start));
  let fields: FixtureTimeFields;
  let error = $state<string | null>(null);
  const clear = (): null => (error = null);

  const teams = $derived([home, visitor].flatMap((id) => findEntrant(tournament, id) ?? []));
  const warning = $derived(
    doubleBooking(tournament, [...new Set(teams.map(({ key }) => key))], time),
  );

  async function onsubmit(): Promise<void> {
    if (!fields.isComplete()) return;
    const edit = addFixture(tournament, { home, visitor, neutral, ...time }, Date.now());
    const label = `Added ${teams.map(({ name }) => inProse(name)).join(' v ')}`;
    if (!edit.ok) error = teams.length < 2 ? 'Choose both teams.' : edit.reason;
    else if (await controller.apply(edit, label)) onclose();
  }
</script>

<Dialog title="Add a fixture" width={34} {onclose} {onsubmit}>
  <div class="teams">
    <Select label="Home" {options} bind:value={home} onchange={clear} />
    <Select label="Visitors" {options} bind:value={visitor} onchange={clear} />
  </div>
  <FixtureTimeFields bind:this={fields} {plan} bind:time />
  <Switch label="Neutral ground" bind:checked={neutral} />
  {#if error}<Notice tone="bad">{error}</Notice>
  {:else if warning}<Notice>{warning}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Add the fixture</Button>
  {/snippet}
</Dialog>

<style>
  .teams {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }
</style>
