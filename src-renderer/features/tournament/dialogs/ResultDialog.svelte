<!-- @component The result of a match that has scores only: two scores, or one click on the winner. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Result } from '../../../../src-shared/base/result';
  import { perSide, SIDES, type PerSide, type Side } from '../../../../src-shared/base/side';
  import { inProse } from '../../../../src-shared/base/words';
  import { parseBoth, type ReportedResult } from '../../../../src-shared/sports/scores-only/result';
  import type { Edit } from '../../../../src-shared/tournament/edit/edit';
  import { mayBeDrawn, reportResult } from '../../../../src-shared/tournament/edit/report-result';
  import { totalsIn } from '../../../../src-shared/tournament/play/result';
  import { findMeeting, type Meeting } from '../../../../src-shared/tournament/view/meeting';
  import { describeMeeting, placeOf } from '../../../../src-shared/tournament/view/meeting-words';
  import TeamName from '../../../parts/teams/TeamName.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  interface Props {
    controller: TournamentController;
    meeting: Meeting;
    onclose: () => void;
    ondone: () => void;
  }

  const { controller, meeting, onclose, ondone }: Props = $props();
  const { tournament } = $derived(controller);
  const before = untrack(() => totalsIn(meeting.result));
  const texts = $state({ ...perSide((side) => String(before?.[side] ?? '')) });
  const names = $derived(perSide((side) => inProse(meeting.teams[side].name)));
  let error = $state<string | null>(null);
  let saving = false;

  async function record(winner?: ReportedResult['winner']): Promise<void> {
    if (saving) return;
    const { id, result } = meeting;
    const totals = parseBoth(texts, names);
    const report = (given?: PerSide<number>): Result<Edit> =>
      reportResult(tournament, id, { totals: given, winner }, Date.now());
    let edit = totals.ok ? report(totals.value) : totals;
    // Another winner replaces the old score, which the boxes only still show.
    const untouched = SIDES.every((side) => texts[side] === String(before?.[side]));
    if (!edit.ok && winner && untouched) edit = report();
    error = edit.ok ? null : edit.reason;
    if (!edit.ok) return;
    const label = describeMeeting(findMeeting(edit.value.tournament, id) ?? meeting);
    saving = true;
    if (await controller.apply(edit, result ? `Corrected: ${label}` : label)) ondone();
    saving = false;
  }

  // The dialog opens under the pointer, so the second half of a double click must decide nothing.
  const picking = (winner: ReportedResult['winner']) => (click: MouseEvent) =>
    click.detail < 2 && record(winner);
</script>

{#snippet winner(side: Side)}
  <Button onclick={picking(side)}>
    <span class="won"><span class="truncate">{names[side]}</span> <span>won</span></span>
  </Button>
{/snippet}

<Dialog
  title={meeting.result ? 'Correct the result' : 'Record the result'}
  width={36}
  {onclose}
  onsubmit={() => record()}
>
  <p class="soft">
    {meeting.title} · {placeOf(meeting)}. Type the scores, or just say who won.
    {tournament.sport.lowWins ? 'The lower score wins.' : ''}
  </p>
  <div class="scores">
    {#each SIDES as side (side)}
      {#if side === 'visitor'}<span class="dash" aria-hidden="true">–</span>{/if}
      <label>
        <span class="row name"><TeamName team={meeting.teams[side]} /></span>
        <input
          class="input numerals"
          aria-label="Score for {names[side]}"
          inputmode="numeric"
          autocomplete="off"
          bind:value={texts[side]}
          oninput={() => (error = null)}
          onfocus={(event) => event.currentTarget.select()}
        />
      </label>
    {/each}
    {@render winner('home')}
    {#if mayBeDrawn(tournament, meeting)}
      <Button onclick={picking('draw')}>Draw</Button>
    {:else}<span></span>{/if}
    {@render winner('visitor')}
  </div>
  {#if error}<Notice tone="bad">{error}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Record the score</Button>
  {/snippet}
</Dialog>

<style>
  .scores {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: end;
    gap: var(--space-3);
  }
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .won {
    display: flex;
    gap: 0.25em;
    min-width: 0;
  }
  .name {
    justify-content: center;
    font-weight: 700;
  }
  input,
  .dash {
    height: 4.2rem;
    font-size: 2.6rem;
    text-align: center;
  }
  .dash {
    color: var(--ink-soft);
    line-height: 4rem;
  }
</style>
