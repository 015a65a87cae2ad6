<!-- @component A league's own schedule, in place of everyone playing everyone. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import { tick } from 'svelte';
  import type { ScheduledTeam } from '../../../src-shared/files/schedule/options';
  import type { ListedFixture } from '../../../src-shared/tournament/setup/schedule';
  import { describeSchedule } from '../../parts/team-list/schedule-choices';
  import ScheduleDialog from '../../parts/team-list/ScheduleDialog.svelte';
  import { toasts } from '../../state/toasts.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import type { SetupDraft } from './draft.svelte';
  import { withNew } from './field';
  import { draftScheduleOf, withScores, type DraftSchedule } from './own-schedule';

  const { draft }: { draft: SetupDraft } = $props();
  const { schedule, followed } = $derived(draft);
  const fault = $derived(draft.faultIn('schedule'));
  const warning = $derived(draft.warningIn('schedule'));
  let open = $state(false);
  let root: HTMLElement;

  /** The button that was used may be gone, so the focus is put on the one that takes its place. */
  async function change(next: DraftSchedule | undefined, field = draft.field): Promise<void> {
    open = false;
    draft.setSchedule(next, field);
    await tick();
    root?.querySelector('button')?.focus();
  }

  function use(fixtures: ListedFixture[], added: ScheduledTeam[]): void {
    const field = withNew(draft.field, added);
    void change(draftScheduleOf(fixtures, field.entries), field);
  }

  function remove(): void {
    const before = schedule;
    void change(undefined);
    toasts.show('Everyone plays everyone again.', {
      action: { label: 'Undo', run: () => draft.setSchedule(before) },
    });
  }
</script>

<div class="stack" role="group" aria-label="Schedule" bind:this={root}>
  {#if schedule && followed}
    <div class="card row wrap own">
      <CalendarDays size="1.5rem" strokeWidth={1.5} aria-hidden="true" />
      <p class="grow">
        <b>Your own schedule</b><br />
        <span class="soft small">{describeSchedule(followed.fixtures)}</span>
      </p>
      <Button size="small" onclick={() => (open = true)}>Change…</Button>
      <Button size="small" look="quiet" onclick={remove}>Remove</Button>
    </div>
    {#if followed.loss}<Notice tone="warn">{followed.loss}</Notice>{/if}
    {#if fault}<Notice tone="bad">{fault}</Notice>{/if}
    {#if draft.scoreFault}
      <Notice tone="bad">
        <p>{draft.scoreFault}</p>
        <div class="row wrap mends">
          {#if schedule.fixtures.some(({ score, real }) => score && !real)}
            <Button size="small" onclick={() => change(withScores(schedule, 'real'))}>
              These are real results
            </Button>
          {/if}
          <Button size="small" onclick={() => change(withScores(schedule, 'none'))}>
            Leave out all scores
          </Button>
        </div>
      </Notice>
    {/if}
    {#if warning}<Notice tone="warn">{warning}</Notice>{/if}
  {:else}
    <div>
      <Button size="small" icon={CalendarDays} onclick={() => (open = true)}>
        Use my own schedule…
      </Button>
    </div>
  {/if}
</div>

{#if open}
  <ScheduleDialog
    teams={draft.field.entries}
    sport={draft.sport}
    rules={draft.terms.rules}
    addsTeams
    input={draft.scheduleInput}
    onuse={use}
    onclose={() => (open = false)}
  />
{/if}

<style>
  .own {
    padding: var(--space-2) var(--space-3);
  }
  p {
    line-height: 1.25;
  }
  .mends {
    margin-top: var(--space-2);
  }
</style>
