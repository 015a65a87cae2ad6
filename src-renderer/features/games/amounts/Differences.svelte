<!-- @component How the number of an `AmountBlank` differs: by period, by side and by handicap. -->
<script lang="ts">
  import { listed } from '../../../../src-shared/base/words';
  import type { VaryingAmount } from '../../../../src-shared/sports/definition/game-definition';
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
  import Clause from '../blanks/Clause.svelte';
  import Fold from '../blanks/Fold.svelte';
  import Indent from '../blanks/Indent.svelte';
  import NumberBlank from '../blanks/NumberBlank.svelte';
  import NumberList from '../blanks/NumberList.svelte';
  import { firstNumber, varied } from '../draft/amount-edits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { AmountField } from './amount-field';
  import HandicapFields from './HandicapFields.svelte';
  import PeriodNumbers from './PeriodNumbers.svelte';
  import SettingName from './SettingName.svelte';
  import SettingNotes from './SettingNotes.svelte';

  const { rule: whole, label, ...range }: AmountField = $props();
  const editor = editorInUse();
  const { words } = $derived(editor);

  /** Handicaps that the game came with are folded away, and one that is added shows at once. */
  let handicapsOpen = $state(false);
  const count = $derived(
    typeof whole.value === 'number' ? 0 : (whole.value.handicaps?.length ?? 0),
  );
  let countBefore: number | undefined;
  $effect.pre(() => {
    if (count > (countBefore ?? count)) handicapsOpen = true;
    countBefore = count;
  });

  function change(to: Partial<VaryingAmount>): void {
    whole.reshape(varied(whole.value, to));
  }

  function sameEachPeriod({ value, visitor }: VaryingAmount): void {
    const first = (values: VaryingAmount['value']): number => firstNumber({ value: values });
    change({ value: first(value), visitor: visitor === undefined ? undefined : first(visitor) });
  }
</script>

{#if typeof whole.value === 'object'}
  {const rule = $derived(whole.as(whole.value))}
  {const { value, visitor, extra, handicaps = [], lengths } = $derived(rule.value)}
  <Indent label="{label}: differences">
    {#if typeof value === 'object'}
      <Clause
        optional={{
          what: `the difference by ${words.period}`,
          remove: () => sameEachPeriod(rule.value),
        }}
      >
        {label}, {words.period} by {words.period}:
        <PeriodNumbers rule={rule.at('value')} {label} {...range} />
      </Clause>
    {/if}
    {#if visitor !== undefined}
      <Clause
        optional={{ what: 'the difference by side', remove: () => change({ visitor: undefined }) }}
      >
        {label} for {words.visitor}:
        <PeriodNumbers
          rule={rule.at('visitor').as(visitor)}
          label="{label} for {words.visitor}"
          {...range}
        />
      </Clause>
    {/if}
    {#if extra !== undefined}
      <Clause
        optional={{
          what: `the difference in ${words.extra}`,
          remove: () => change({ extra: undefined }),
        }}
      >
        {label} in {words.extra}:
        <NumberBlank
          rule={rule.at('extra').as(extra)}
          label="{label} in {words.extra}"
          {...range}
        />
      </Clause>
    {/if}
    {#if lengths}
      {const offer = $derived(rule.at('lengths').as(lengths))}
      <Clause
        optional={{ what: 'the other lengths', remove: () => change({ lengths: undefined }) }}
      >
        A match may set <SettingName rule={offer} label="Name of the length" /> to
        <NumberList
          rule={offer.at('choices')}
          label="Length"
          longest={GAME_LIMITS.lengths}
          {...range}
        />
      </Clause>
      <Fold label="More about the lengths" holds={[offer.at('key').path, offer.at('hint').path]}>
        <SettingNotes rule={offer} />
      </Fold>
    {/if}
    {#if handicaps.length > 0}
      <Fold
        label="Handicaps: {listed(handicaps.map(({ name }) => name))}"
        holds={[rule.at('handicaps').path]}
        bind:open={handicapsOpen}
      >
        {#each rule.at('handicaps').items() as handicap, index (index)}
          <HandicapFields
            rule={handicap}
            remove={() => change({ handicaps: handicaps.toSpliced(index, 1) })}
          />
        {/each}
      </Fold>
    {/if}
  </Indent>
{/if}
