<!-- @component Changes who plays whom in a round. Nothing is stored until the changes are saved. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { Result } from '../../../../src-shared/base/result';
  import { keepingResults } from '../../../../src-shared/tournament/edit/amended';
  import type { Edit } from '../../../../src-shared/tournament/edit/edit';
  import { pairByHand, pairRoundAgain } from '../../../../src-shared/tournament/edit/pairings';
  import type { Pairing } from '../../../../src-shared/tournament/play/swiss';
  import { findRound } from '../../../../src-shared/tournament/view/fixture';
  import { calledOff, pairingWarning } from '../../../../src-shared/tournament/view/round-notes';
  import { changeableRounds, shownWith } from '../../../../src-shared/tournament/view/round-places';
  import { swissRoundOf } from '../../../../src-shared/tournament/view/swiss-round';
  import { boardLines } from '../../../parts/pairings/board-lines';
  import DrawBoard from '../../../parts/pairings/DrawBoard.svelte';
  import HandPairing from '../../../parts/pairings/HandPairing.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Select from '../../../ui/Select.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  const { controller, start }: { controller: TournamentController; start: string } = $props();
  const onclose = (): null => (controller.pairing = null);
  let tournament = $derived(controller.tournament);
  const choices = $derived(changeableRounds(controller.tournament));
  let roundId = $derived(choices.some(({ id }) => id === start) ? start : (choices[0]?.id ?? ''));
  const round = $derived(findRound(tournament, roundId));
  const rounds = $derived(round ? shownWith(tournament, round) : []);
  const swiss = $derived(round?.inBracket ? null : swissRoundOf(tournament));
  const warning = $derived(round && pairingWarning(tournament, round));
  const stopped = $derived(calledOff(controller.tournament, tournament));
  const height = $derived(2.4 * boardLines(tournament, rounds).length + 2.2);
  let byHand = $state.raw<readonly Pairing[] | null>(null);
  let refusal = $state<string | null>(null);

  function take(edit: Result<Edit>): void {
    refusal = edit.ok ? null : edit.reason;
    if (edit.ok) [tournament, byHand] = [edit.value.tournament, null];
  }

  async function onsubmit(): Promise<void> {
    if (byHand) return take(pairByHand(tournament, byHand, Date.now()));
    if (tournament === controller.tournament) return void onclose();
    const edit = keepingResults(controller.tournament, tournament, Date.now());
    if (await controller.apply(edit, `Changed the pairings of ${round?.name}`)) onclose();
  }
</script>

<Dialog title="Change the pairings" width={42} {onclose} {onsubmit}>
  <div class="row wrap">
    {#if choices.length > 1 && !byHand}
      <Select
        label="Round"
        hideLabel
        options={choices.map(({ id, name }) => ({ value: id, label: name }))}
        bind:value={roundId}
      />
    {:else}<h3 dir="auto">{round?.name}</h3>{/if}
    <span class="grow"></span>
    {#if swiss}
      <Button
        size="small"
        icon={Shuffle}
        onclick={() => take(pairRoundAgain(tournament, Date.now()))}
      >
        Pair again
      </Button>
      <Button
        size="small"
        icon={Hand}
        aria-pressed={byHand !== null}
        onclick={() => ([byHand, refusal] = [byHand ? null : [], null])}
      >
        Pair by hand
      </Button>
    {/if}
  </div>
  {#if swiss && byHand}
    <HandPairing
      {tournament}
      {swiss}
      pairings={byHand}
      onchange={(next) => ([byHand, refusal] = [next, null])}
    />
  {:else}
    <div class="list" style:height="{height}rem">
      <DrawBoard {tournament} {rounds} onchange={(value) => take({ ok: true, value })} />
    </div>
    {#if round && !round.inBracket && !swiss}
      <p class="soft small">
        Everyone still plays everyone, so a swap here changes other rounds too.
      </p>
    {/if}
    {#if warning}<Notice tone="warn">{warning}</Notice>{/if}
    {#if stopped}<Notice>{stopped}</Notice>{/if}
  {/if}
  {#if refusal}<Notice tone="bad">{refusal}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">{byHand ? 'Use these pairs' : 'Save the pairings'}</Button>
  {/snippet}
</Dialog>

<style>
  .list {
    display: flex;
    min-height: 9rem;
  }
</style>
