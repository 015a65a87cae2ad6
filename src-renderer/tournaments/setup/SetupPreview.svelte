<script lang="ts">
  import { describeFormat, hasTables } from '../../../src-shared/tournament/format';
  import { stagesOf } from '../../../src-shared/tournament/view/fixture';
  import { geometryOf } from '../../../src-shared/tournament/view/geometry';
  import { progressOf } from '../../../src-shared/tournament/view/progress';
  import { tablesOf } from '../../../src-shared/tournament/view/table';
  import { formatCount } from '../../../src-shared/words';
  import Empty from '../../ui/Empty.svelte';
  import TeamName from '../../ui/TeamName.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';
  import BracketPicture from '../drawing/BracketPicture.svelte';
  import { sheetOf } from '../drawing/sheet';
  import type { Draft } from './draft.svelte';

  const { draft }: { draft: Draft } = $props();
  const { preview, format } = $derived(draft);
  const teams = $derived(draft.field.entries.length);
  const geometry = $derived(preview && geometryOf(preview));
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
    resets && 'one more match if the final is reset',
    stages.some(({ rounds }) => rounds.some(({ bestOf }) => bestOf > 1)) &&
      'a series counts as one match',
  ]);

  const lines = $derived(
    (preview && hasTables(format) ? tablesOf(preview) : []).flatMap(({ section, rows }) => [
      ...(section.name
        ? [{ key: `group ${section.name}`, heading: section.name, entrant: null }]
        : []),
      // A Swiss table already counts the first round's bye, which would put the last seed on top.
      ...rows
        .toSorted((a, b) => a.entrant.seed - b.entrant.seed)
        .map(({ entrant }) => ({ key: entrant.id, heading: '', entrant })),
    ]),
  );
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
  {#if lines.length > 0}
    <div class="part">
      <VirtualList label="Tables" items={lines} key={({ key }) => key} rowHeight={1.9}>
        {#snippet row({ heading, entrant })}
          {#if entrant}
            <span class="row">
              <span class="seed numerals soft">{entrant.seed}</span><TeamName team={entrant} />
            </span>
          {:else}<h3>{heading}</h3>{/if}
        {/snippet}
      </VirtualList>
    </div>
  {/if}
  {#if geometry}
    <div class="part">
      <BracketPicture
        label="Bracket"
        tournament={preview}
        sheet={sheetOf(geometry, Infinity, 'sketch')}
        least={0.68}
        most={1}
      />
    </div>
  {/if}
{:else if teams < 2}
  <div class="part">
    <Empty title="Who is playing?">
      Add {teams === 0 ? 'two teams' : 'one more team'} and the draw appears here.
    </Empty>
  </div>
{:else}
  <div class="part">
    <Empty title="Something needs mending">{draft.verdict.faults[0]?.reason}</Empty>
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
  .part:first-child {
    border: 0;
  }
  h3 {
    align-self: end;
  }
  .seed {
    min-width: 1.6em;
    text-align: end;
  }
</style>
