<!-- @component Book, Tour, or an editor for a person's own tables. -->
<script lang="ts">
  import { formatChance } from '../../../src-shared/base/words';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { appraise } from '../../../src-shared/sports/tennis/appraisal';
  import type { TennisTables } from '../../../src-shared/sports/tennis/tables';
  import {
    tablesOf,
    VARIANT_IDS,
    VARIANT_LABELS,
    variantOf,
    VARIANTS,
    withTables,
    type VariantId,
  } from '../../../src-shared/sports/tennis/variants';
  import Notice from '../../ui/Notice.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { hasTables } from './lengths';
  import type { RulesDraft } from './rules-draft.svelte';
  import TablesEditor from './tables/TablesEditor.svelte';
  import TablesReport from './tables/TablesReport.svelte';

  const { sport, draft }: { sport: Sport; draft: RulesDraft } = $props();
  const OPTIONS = [
    ...VARIANT_IDS.map((value) => ({ value, label: VARIANT_LABELS[value] })),
    { value: null, label: 'Your own…' },
  ];
  const HINTS: Record<VariantId, string> = {
    book: 'The original game.',
    tour: 'A house rule, in which both strokes have their moment.',
  };
  let editing = $state(false);

  const tables = $derived(tablesOf(draft.rules));
  const chosen = $derived(editing ? null : variantOf(tables));
  const hint = $derived.by(() => {
    if (!chosen) return undefined;
    const { hold, games } = appraise(draft.rules);
    return `${HINTS[chosen]} The server holds ${formatChance(hold)} of ${games}.`;
  });

  function edit(next: TennisTables): void {
    editing = true;
    draft.change(withTables(draft.rules, next));
  }

  function pick(variant: VariantId | null): void {
    editing = variant === null;
    if (variant) draft.change(withTables(draft.rules, VARIANTS[variant]));
  }
</script>

{#if hasTables(sport)}
  <div class="stack">
    <Segmented label="Tables" value={chosen} options={OPTIONS} {hint} onchange={pick} />
    {#if !chosen}
      <div class="own">
        <TablesEditor {tables} onchange={edit} />
        {#if draft.fault}
          <Notice tone="bad">
            {draft.fault} Until this is mended, the last rules that worked stay in play.
          </Notice>
        {:else}
          <TablesReport rules={draft.rules} />
        {/if}
      </div>
    {/if}
  </div>
{/if}

<style>
  .own {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    align-items: start;
    gap: var(--space-3) var(--space-5);
  }
</style>
