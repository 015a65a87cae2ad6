<!-- @component A number in a sentence, with a menu of ways to make it differ: see `Differences`. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Menu from '../../../ui/Menu.svelte';
  import NumberBlank from '../blanks/NumberBlank.svelte';
  import { eachPeriod, varied, varying } from '../draft/amount-edits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import { waysToDiffer, type AmountField } from './amount-field';

  const field: AmountField = $props();
  const editor = editorInUse();
  const { rule, label, least, most } = $derived(field);
  const { value } = $derived(varying(rule.value));
  const home = $derived(typeof rule.value === 'number' ? rule : rule.as(rule.value).at('value'));
</script>

<span class="amount">
  {#if typeof value === 'number'}
    <NumberBlank
      rule={home.as(value)}
      {label}
      {least}
      {most}
      onchange={(typed) => rule.set(varied(rule.value, { value: typed }))}
    />
  {:else}
    {const values = $derived(eachPeriod(value, editor.periods))}
    <strong>{values.slice(0, 3).join(', ')}{values.length > 3 ? '…' : ''}</strong>
  {/if}
  <Menu
    size="small"
    icon={SlidersHorizontal}
    label="{label}: make it differ"
    items={waysToDiffer(field, editor)}
  />
</span>

<style>
  .amount {
    display: inline-flex;
    align-items: baseline;
    white-space: nowrap;
  }
  .amount > :global(button) {
    --height: 1.6rem;
    align-self: center;
    color: var(--ink-soft);
  }
</style>
