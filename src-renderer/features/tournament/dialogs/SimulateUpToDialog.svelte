<script lang="ts">
  import { untrack } from 'svelte';
  import { isDate } from '../../../../src-shared/base/dates';
  import { counted } from '../../../../src-shared/base/words';
  import { openWithin, type Scope } from '../../../../src-shared/tournament/edit/simulate';
  import { roundsOf } from '../../../../src-shared/tournament/view/fixture';
  import { goesByDate } from '../../../../src-shared/tournament/view/listed-schedule';
  import type { Meeting } from '../../../../src-shared/tournament/view/meeting';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  interface Props {
    controller: TournamentController;
    /** The next to be played. */
    meeting: Meeting;
    onclose: () => void;
  }

  const { controller, meeting, onclose }: Props = $props();
  const { tournament, plan } = $derived(controller);
  const rounds = $derived(roundsOf(tournament).filter(({ order }) => order >= meeting.round.order));
  const KINDS = [
    { value: 'round', label: 'A round' },
    { value: 'date', label: 'A date' },
  ];

  let by = $state(untrack(() => (goesByDate(plan) && meeting.date ? 'date' : 'round')));
  let id = $state(untrack(() => meeting.round.id));
  let date = $state(untrack(() => meeting.date ?? ''));
  const scope = $derived.by((): Scope | null => {
    if (by === 'round') return { kind: 'through-round', id };
    return isDate(date) ? { kind: 'through-date', date } : null;
  });
  const count = $derived(scope ? openWithin(tournament, scope) : 0);
  const undated = $derived(
    by === 'date'
      ? plan.order.filter(
          (key) =>
            !plan.dates.has(key) &&
            plan.numbers[key] !== 0 &&
            !tournament.journal.state.isOver(key),
        ).length
      : 0,
  );

  function onsubmit(): void {
    if (!scope || count === 0) return;
    void controller.simulate(scope);
    onclose();
  }
</script>

<Dialog title="Simulate part of the way" width={28} {onclose} {onsubmit}>
  {#if plan.dates.size > 0}<Segmented label="Up to" options={KINDS} bind:value={by} />{/if}
  {#if by === 'round'}
    <Select
      label="Last round to play"
      options={rounds.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={id}
    />
  {:else}
    <TextField label="Last day to play" type="date" max="9999-12-31" bind:value={date} />
  {/if}
  <p role="status">
    {#if !scope}Choose a date.
    {:else if count === 0}Nothing is left to play by then.
    {:else}That plays {counted(count, 'fixture')}. You can undo it.{/if}
    {#if undated > 0}{counted(undated, 'fixture has', 'fixtures have')} no date, and will wait.{/if}
  </p>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit" disabled={count === 0}>Simulate</Button>
  {/snippet}
</Dialog>
