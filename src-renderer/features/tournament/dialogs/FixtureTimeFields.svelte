<!-- @component A fixture's round and date. Where dates make the rounds, it asks only for the date. -->
<script lang="ts">
  import type { FixtureTime } from '../../../../src-shared/tournament/edit/fixtures';
  import type { Plan } from '../../../../src-shared/tournament/layout/plan';
  import { goesByDate } from '../../../../src-shared/tournament/view/listed-schedule';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { roundOptions } from './fixture-changes';

  let { plan, time = $bindable() }: { plan: Plan; time: FixtureTime } = $props();
  let area: HTMLElement;
  let error = $state<string | null>(null);

  /** A date that is half typed reads as none, which must not pass for a wish to have none. */
  export function isComplete(): boolean {
    const input = area.querySelector('input');
    error = input?.validity.badInput ? 'Finish the date, or clear it.' : null;
    if (error) input?.focus();
    return error === null;
  }

  function setDate(date: string): void {
    time = { ...time, date: date || undefined };
    error = null;
  }
</script>

<div bind:this={area}>
  {#if !goesByDate(plan)}
    <Select
      label="Round"
      options={roundOptions(plan)}
      value={time.round}
      onchange={(round) => (time = { ...time, round })}
    />
  {/if}
  <TextField
    label="Date"
    tag={goesByDate(plan) ? undefined : 'Optional'}
    type="date"
    max="9999-12-31"
    {error}
    bind:value={() => time.date ?? '', setDate}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-3);
  }
</style>
