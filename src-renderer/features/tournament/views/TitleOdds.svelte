<!-- @component Each team's chance of the title: as things stand, and before the first match. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { encodeTournament } from '../../../../src-shared/library/codec/encode-tournament';
  import { beforeFirstMatch } from '../../../../src-shared/tournament/view/outset';
  import { progressOf } from '../../../../src-shared/tournament/view/progress';
  import { TitleOddsJob } from '../../../parts/title-odds/title-odds-job.svelte';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Progress from '../../../ui/Progress.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import TableCard from './TableCard.svelte';
  import { describeOdds, describeOutcome, openRounds } from './title-odds-rows';
  import TitleOddsOutcome from './TitleOddsOutcome.svelte';
  import TitleOddsTable from './TitleOddsTable.svelte';

  const { controller }: { controller: TournamentController } = $props();
  const { tournament } = $derived(controller);
  const { played, finished } = $derived(progressOf(tournament));

  const outset = $derived(played > 0 || finished ? beforeFirstMatch(tournament) : null);
  /** Playing on makes an equal outset, whose odds need not be worked out again. */
  const outsetKey = $derived(outset && JSON.stringify(encodeTournament(outset)));
  const before = new TitleOddsJob(() => (outsetKey ? untrack(() => outset) : null));
  const now = new TitleOddsJob(() => (finished ? null : tournament), {
    begun: () => [...controller.begun.values()],
  });
  const job = $derived(finished ? before : now);

  const note = $derived.by(() => {
    if (!job.odds) return 'Each team’s chance of the title.';
    return finished
      ? describeOutcome(tournament, job.odds)
      : describeOdds(job.odds, before.odds, controller.begun.size > 0);
  });
</script>

<TableCard {note} wide={now.odds !== null && openRounds(now.odds).length > 3}>
  {#if job.odds && finished}
    <TitleOddsOutcome {controller} before={job.odds} />
  {:else if job.odds}
    <TitleOddsTable {controller} odds={job.odds} before={outset ? before.odds : undefined} />
  {:else if job.failure}
    <Notice tone="warn">
      {job.failure}
      {#snippet actions()}
        <Button size="small" onclick={() => [now, before].forEach((each) => each.retry())}>
          Try again
        </Button>
      {/snippet}
    </Notice>
  {:else}
    <div class="waiting">
      <Progress
        label="Working out the odds"
        value={job.progress}
        oncancel={() => [now, before].forEach((each) => each.cancel())}
      />
    </div>
  {/if}
</TableCard>

<style>
  .waiting {
    padding: var(--space-5) var(--space-2);
  }
</style>
