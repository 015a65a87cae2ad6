<script lang="ts">
  import { formatCount } from '../../../src-shared/base/words';
  import { describeFormat } from '../../../src-shared/tournament/setup/format';
  import { stagesOf } from '../../../src-shared/tournament/view/fixture';
  import { hasOdds } from '../../../src-shared/tournament/view/has-odds';
  import { progressOf } from '../../../src-shared/tournament/view/progress';
  import Empty from '../../parts/dice/Empty.svelte';
  import ScheduleRows from '../../parts/team-list/ScheduleRows.svelte';
  import type { TitleOddsJob } from '../../parts/title-odds/title-odds-job.svelte';
  import type { SetupDraft } from './draft.svelte';
  import PreviewDraw from './PreviewDraw.svelte';
  import PreviewOdds from './PreviewOdds.svelte';

  const { draft, titles }: { draft: SetupDraft; titles: TitleOddsJob } = $props();
  const { preview, format } = $derived(draft);
  const teams = $derived(draft.field.entries.length);
  const stages = $derived(preview ? stagesOf(preview) : []);

  const resets = $derived(format.kind === 'double-knockout' && format.reset);

  const figures = $derived([
    { count: teams, one: 'team', many: 'teams' },
    { count: roundCount() - Number(resets), one: 'round', many: 'rounds' },
    { count: preview ? progressOf(preview).total : 0, one: 'match', many: 'matches' },
  ]);
  function roundCount(): number {
    return stages.reduce(
      (sum, { rounds }) => sum + new Set(rounds.map(({ number }) => number)).size,
      0,
    );
  }
  const asides = $derived([
    describeFormat(format),
    draft.followed && 'your own schedule',
    resets && 'one more match if the final is reset',
    stages.some(({ rounds }) => rounds.some(({ bestOf }) => bestOf > 1)) &&
      'a series counts as one match',
  ]);
</script>

{#if preview}
  <div role="status">
    <p class="figures">
      {#each figures as { count, one, many } (one)}
        <span><b class="numerals">{formatCount(count)}</b> {count === 1 ? one : many}</span>
      {/each}
    </p>
    <p class="soft small">{asides.filter(Boolean).join('; ')}</p>
  </div>
  {#if draft.followed}
    <div class="part listed">
      <ScheduleRows
        fixtures={draft.followed.fixtures}
        teams={draft.field.entries}
        sport={draft.sport}
      />
    </div>
  {:else}<div class="part"><PreviewDraw {draft} {preview} /></div>{/if}
  <!-- With no odds and no groups, it would only repeat the list of teams. -->
  {#if hasOdds(preview) || preview.format.groups > 1}
    <div class="odds"><PreviewOdds preview={draft.played ?? preview} {titles} /></div>
  {/if}
{:else if teams < 2}
  <div class="part">
    <Empty title="Who is playing?">
      Add {teams === 0 ? 'two teams' : 'one more team'} and the draw appears here.
    </Empty>
  </div>
{:else}
  <div class="part">
    <Empty title="Something needs mending">
      {draft.verdict.faults[0]?.reason ?? draft.apartFault}
    </Empty>
  </div>
{/if}

<style>
  .figures span {
    margin-right: var(--space-3);
  }
  b {
    font-size: 2rem;
    line-height: 1;
  }
  .part {
    display: flex;
    flex: 1 1 0;
    min-height: 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .part.listed,
  .part:first-child {
    border: 0;
  }
  .odds {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    max-height: 32%;
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  @media (height < 660px) {
    [role='status'] {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
    }
    .odds {
      max-height: 28%;
    }
  }
</style>
