<!-- @component A short list of numbers in a sentence, which can be made longer or shorter. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Button from '../../../ui/Button.svelte';
  import type { Rule } from '../draft/rule';
  import NumberBlank from './NumberBlank.svelte';

  interface Props {
    rule: Rule<readonly number[]>;
    /** What each is: "Face". */
    label: string;
    least: number;
    most: number;
    longest: number;
  }

  const { rule, label, longest, ...range }: Props = $props();
  const { length } = $derived(rule.value);
</script>

<span>
  {#each rule.items() as number, index (index)}
    <NumberBlank rule={number} label="{label} {index + 1}" {...range} />
  {/each}
  <Button
    size="small"
    icon={Plus}
    label="Add a {label.toLowerCase()}"
    disabled={length >= longest}
    onclick={() => rule.append(rule.value.at(-1) ?? range.least)}
  />
  {#if length > 1}
    <Button
      size="small"
      icon={Minus}
      label="Remove the last {label.toLowerCase()}"
      onclick={() => rule.reshape(rule.value.slice(0, -1), length - 2)}
    />
  {/if}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
</style>
