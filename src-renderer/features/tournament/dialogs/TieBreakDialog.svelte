<script lang="ts">
  import { changeRanking } from '../../../../src-shared/tournament/edit/settings';
  import { hasGroups } from '../../../../src-shared/tournament/setup/groups';
  import PointsPicker from '../../../parts/pickers/PointsPicker.svelte';
  import TieBreakOrder from '../../../parts/pickers/TieBreakOrder.svelte';
  import RankingOptions from '../../../parts/standings/RankingOptions.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  const { controller, onclose }: { controller: TournamentController; onclose: () => void } =
    $props();
  const { format } = $derived(controller.tournament);
  let tieBreaks = $derived(format.tieBreaks);
  let points = $derived(format.points);
  let counting = $derived({ rankBy: format.rankBy, allCount: format.allCount });
  const subject = $derived(format.points ? 'the points and tie-breaks' : 'the tie-breaks');

  async function onsubmit(): Promise<void> {
    const ranking = { tieBreaks, ...counting, ...(points && { points }) };
    const edit = changeRanking(controller.tournament, ranking, Date.now());
    if (await controller.apply(edit, `Changed ${subject}`)) onclose();
  }
</script>

<Dialog title="Change {subject}" width={36} {onclose} {onsubmit}>
  {#if hasGroups(format)}
    <RankingOptions
      format={counting}
      byShare={controller.plan.scoring.byShare}
      between={controller.plan.between.size > 0}
      onchange={(change) => (counting = { ...counting, ...change })}
    />
  {/if}
  {#if points}<PointsPicker value={points} onchange={(next) => (points = next)} />{/if}
  <TieBreakOrder kind={format.kind} value={tieBreaks} onchange={(next) => (tieBreaks = next)} />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Change {subject}</Button>
  {/snippet}
</Dialog>
