<!-- @component One roll: its dice, what is rolled again and kept, and how it is read. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import type {
    RollReading,
    RollRule,
  } from '../../../../src-shared/sports/definition/game-definition';
  import { GAME_LIMITS, mostDice } from '../../../../src-shared/sports/definition/limits';
  import Button from '../../../ui/Button.svelte';
  import AmountBlank from '../amounts/AmountBlank.svelte';
  import Differences from '../amounts/Differences.svelte';
  import ChoiceBlank from '../blanks/ChoiceBlank.svelte';
  import Clause from '../blanks/Clause.svelte';
  import FacesBlank from '../blanks/FacesBlank.svelte';
  import KindBlank, { type RuleKind } from '../blanks/KindBlank.svelte';
  import Notes from '../blanks/Notes.svelte';
  import { firstNumber } from '../draft/amount-edits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';
  import { newTable } from '../draft/starters';
  import RerollFields from './RerollFields.svelte';
  import TableFields from './TableFields.svelte';

  interface Props {
    rule: Rule<RollRule>;
    /** The words before "roll 2 dice". */
    opening: string;
    /** What ends that sentence, and what goes below it. */
    ending?: Snippet;
    below?: Snippet;
  }

  const { rule, opening, ending, below }: Props = $props();
  const editor = editorInUse();
  const { words } = $derived(editor);
  const { reroll, keep, read } = $derived(rule.value);
  const dice = $derived({
    rule: rule.at('dice'),
    label: 'Dice',
    least: 1,
    most: mostDice(rule.value),
  });
  const count = $derived(firstNumber(dice.rule.value));
  const readings: RuleKind<RollReading>[] = $derived([
    { label: 'Add up the dice', is: ({ kind }) => kind === 'sum', start: () => ({ kind: 'sum' }) },
    {
      label: 'Count every',
      is: ({ kind }) => kind === 'count',
      start: () => ({ kind: 'count', faces: [6] }),
    },
    { label: 'Look the dice up in a table', is: () => true, start: () => newTable(rule.value) },
  ]);
</script>

<Clause>
  {opening} roll <AmountBlank {...dice} />
  {count === 1 ? 'die' : 'dice'}
  {@render ending?.()}
</Clause>
<Differences {...dice} />
{@render below?.()}
{#if reroll}<RerollFields rule={rule.at('reroll').as(reroll)} />{/if}
{#if keep}
  {const kept = $derived(rule.at('keep').as(keep))}
  {const keptDice = $derived({
    rule: kept.at('dice'),
    label: 'Dice kept',
    least: 1,
    most: GAME_LIMITS.readDice,
  })}
  <Clause optional={{ what: 'keeping only some', remove: () => kept.remove() }}>
    Keep only the
    <ChoiceBlank
      rule={kept.at('which')}
      label="Which to keep"
      options={[
        { value: 'best', label: 'highest' },
        { value: 'worst', label: 'lowest' },
      ]}
    />
    <AmountBlank {...keptDice} />
  </Clause>
  <Differences {...keptDice} />
{/if}

{const each = $derived(
  read.kind === 'count'
    ? {
        rule: rule
          .at('read')
          .as(read)
          .at('each')
          .as(read.each ?? 1),
        label: 'Score',
        least: 0,
        most: GAME_LIMITS.score,
      }
    : null,
)}
<Clause>
  <KindBlank rule={rule.at('read')} label="How the dice score" kinds={readings} />
  {#if read.kind === 'count' && each}
    <FacesBlank rule={rule.at('read').as(read).at('faces')} label="Faces that score" />
    <span class="together">
      as <AmountBlank {...each} />
      {each.rule.value === 1 ? words.point : words.points}
    </span>
  {/if}
</Clause>
{#if each}<Differences {...each} />{/if}
<Notes on={[rule.path.join('.')]} />
{#if read.kind === 'table'}
  <TableFields roll={rule.value} rows={rule.at('read').as(read).at('rows')} />
{/if}

{#if !reroll || !keep}
  <div class="row wrap more">
    {#if !reroll}
      <Button
        look="quiet"
        size="small"
        icon={Plus}
        onclick={() => rule.at('reroll').reshape({ faces: [1], to: 'replace' })}
      >
        Roll some again
      </Button>
    {/if}
    {#if !keep}
      <Button
        look="quiet"
        size="small"
        icon={Plus}
        onclick={() => rule.at('keep').reshape({ which: 'best', dice: Math.max(count - 1, 1) })}
      >
        Keep only some
      </Button>
    {/if}
  </div>
{/if}

<style>
  .together {
    white-space: nowrap;
  }
  .more {
    gap: 0;
    margin-inline-start: -0.75rem;
    color: var(--accent);
  }
</style>
