<!-- @component One row of a roll's table. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { formatChance } from '../../../../src-shared/base/words';
  import type {
    DicePattern,
    RowRule,
  } from '../../../../src-shared/sports/definition/game-definition';
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
  import Button from '../../../ui/Button.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import AmountBlank from '../amounts/AmountBlank.svelte';
  import Differences from '../amounts/Differences.svelte';
  import KindBlank, { type RuleKind } from '../blanks/KindBlank.svelte';
  import Notes from '../blanks/Notes.svelte';
  import NumberList from '../blanks/NumberList.svelte';
  import WordBlank from '../blanks/WordBlank.svelte';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';
  import { moves, rowAdditions, totalOr, totalsIn } from './row-actions';
  import RowEffects from './RowEffects.svelte';

  interface Props {
    rule: Rule<RowRule>;
    rows: Rule<readonly RowRule[]>;
    index: number;
    /** How many dice the table sees. */
    dice: number;
  }

  const { rule, rows, index, dice }: Props = $props();
  const editor = editorInUse();
  const chance = $derived(editor.rowChances[Number(rule.path[1])]?.[index]);
  const when = $derived(rule.at('when'));
  const totals = $derived(totalsIn(when.value));
  const range = $derived({ least: 1, most: 6 * GAME_LIMITS.dice });
  const total = $derived(totals && { rule: when.as(totals).at('total'), label: 'Total', ...range });
  const upTo = $derived(
    totals?.upTo === undefined
      ? null
      : { rule: when.as(totals).at('upTo').as(totals.upTo), label: 'Highest total', ...range },
  );
  const score = $derived(
    rule.value.score === 'total'
      ? null
      : {
          rule: rule.at('score').as(rule.value.score ?? 0),
          label: 'Score',
          least: 0,
          most: GAME_LIMITS.score,
        },
  );

  const plain = (pattern: DicePattern, label: string): RuleKind<DicePattern> => ({
    label,
    is: (now) => now === pattern,
    start: () => pattern,
  });
  const patterns: RuleKind<DicePattern>[] = $derived([
    {
      label: dice === 1 ? 'the face' : 'a total of',
      is: (now) => totalsIn(now) !== null && totalsIn(now)?.upTo === undefined,
      start: () => ({ total: totalOr(when.value, 6 * dice) }),
    },
    {
      label: 'from',
      is: (now) => totalsIn(now) !== null,
      start: () => {
        const least = totalOr(when.value, 6 * dice - 1);
        return { total: least, upTo: least + 1 };
      },
    },
    {
      label: 'these faces',
      is: (now) => typeof now === 'object',
      start: () => ({ faces: [6, 5].slice(0, dice) }),
    },
    plain('doubles', dice > 2 ? 'any two alike' : 'doubles'),
    plain('all-alike', 'all alike'),
    plain('odd', 'an odd total'),
    plain('even', 'an even total'),
    plain('else', 'anything else'),
  ]);
</script>

<div class="whole" role="group" aria-label="Row {index + 1}">
  <div class="cells">
    <div class="row wrap when">
      <KindBlank rule={when} label="What the dice show" kinds={patterns} />
      {#if total}<AmountBlank {...total} />{/if}
      {#if upTo}<span>to <AmountBlank {...upTo} /></span>{/if}
      {#if typeof when.value === 'object' && 'faces' in when.value}
        <NumberList
          rule={when.as(when.value).at('faces')}
          label="Face"
          least={1}
          most={6}
          longest={GAME_LIMITS.readDice}
        />
      {/if}
    </div>
    <div class="name"><WordBlank rule={rule.at('name')} label="Name of the row" /></div>
    {#if score}
      <AmountBlank {...score} />
    {:else}
      <span class="row total">
        the total
        <Button
          look="quiet"
          size="small"
          icon={X}
          label="Score a number instead"
          onclick={() => rule.at('score').reshape(1)}
        />
      </span>
    {/if}
    <span class="chance soft small">
      <!-- A row that waits for a counter has no chance yet, which is not the same as none. -->
      {#if chance !== undefined && (chance > 0 || !rule.value.if)}<span class="visually-hidden">
          Chance:
        </span>
        {formatChance(chance)}{/if}
    </span>
    <span class="row menus">
      <Menu
        size="small"
        icon={Plus}
        label="Make this row do more"
        items={rowAdditions(rule, editor)}
      />
      <Menu
        size="small"
        label="Move or remove this row"
        items={[
          ...moves(rows, index),
          {
            label: 'Remove this row',
            danger: true,
            divided: true,
            disabled: rows.value.length === 1,
            run: () => rule.remove(),
          },
        ]}
      />
    </span>
  </div>
  {#each [total, upTo, score] as amount, place (place)}
    {#if amount}<Differences {...amount} />{/if}
  {/each}
  <RowEffects {rule} />
  <Notes on={[rule.path.join('.')]} />
</div>

<style>
  .whole {
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .cells {
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    gap: var(--space-2);
  }
  .when {
    gap: var(--space-1);
  }
  .name :global(.input.blank) {
    width: 100%;
  }
  .chance {
    position: relative;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .menus,
  .total {
    gap: 0;
    white-space: nowrap;
  }
</style>
