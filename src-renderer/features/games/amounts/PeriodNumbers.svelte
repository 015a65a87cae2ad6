<!-- @component One number, or one for each period. -->
<script lang="ts">
  import type { VaryingAmount } from '../../../../src-shared/sports/definition/game-definition';
  import NumberBlank from '../blanks/NumberBlank.svelte';
  import { eachPeriod } from '../draft/amount-edits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';
  import { ordinal } from '../../../../src-shared/base/words';

  interface Props {
    rule: Rule<VaryingAmount['value']>;
    label: string;
    least: number;
    most: number;
  }

  const { rule, label, ...range }: Props = $props();
  const editor = editorInUse();
  const values = $derived(eachPeriod(rule.value, editor.periods));
</script>

{#if typeof rule.value === 'number'}
  <NumberBlank rule={rule.as(rule.value)} {label} {...range} />
{:else}
  <div class="row wrap">
    {#each rule.as(values).items() as number, period (period)}
      <div class="period">
        <span class="soft small" aria-hidden="true">{ordinal(period + 1)}</span>
        <NumberBlank
          rule={number}
          label="{label}, {ordinal(period + 1)} {editor.words.period}"
          {...range}
          onchange={(typed) => rule.set(values.with(period, typed))}
        />
      </div>
    {/each}
  </div>
{/if}

<style>
  .row {
    gap: var(--space-1);
    margin-bottom: var(--space-2);
  }
  .period {
    display: grid;
    justify-items: center;
  }
</style>
