<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { RollRule, RowRule } from '../../../../src-shared/sports/definition/game-definition';
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
  import Button from '../../../ui/Button.svelte';
  import { firstNumber } from '../draft/amount-edits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';
  import { diceRead, newRow } from '../draft/starters';
  import RowFields from './RowFields.svelte';

  const { roll, rows }: { roll: RollRule; rows: Rule<readonly RowRule[]> } = $props();
  const editor = editorInUse();

  function add(): void {
    const { row, place } = newRow(roll, rows.value);
    rows.reshape(rows.value.toSpliced(place, 0, row), place);
  }
</script>

<div class="rows">
  <div class="head eyebrow" aria-hidden="true">
    <span>The dice show</span><span>Call it</span><span class="truncate">
      {editor.words.points}
    </span><span>Chance</span>
  </div>
  {#each rows.items() as rule, index (index)}
    <RowFields {rule} {rows} {index} dice={firstNumber(diceRead(roll))} />
  {/each}
  <div class="row foot">
    <Button size="small" icon={Plus} disabled={rows.value.length >= GAME_LIMITS.rows} onclick={add}>
      Add a row
    </Button>
    <span class="soft small">The first row that fits is the one that counts.</span>
  </div>
</div>

<style>
  .rows {
    --columns: minmax(0, 8fr) minmax(0, 5fr) 4.8rem 2.2rem 3.6rem;
    margin-block: var(--space-2);
  }
  .head {
    display: grid;
    grid-template-columns: var(--columns);
    gap: var(--space-2);
    padding-bottom: var(--space-1);
    border-bottom: 2px solid var(--ink);
  }
  .foot {
    margin-top: var(--space-2);
  }
</style>
