<!-- @component A whole number in a range. A wrong entry is explained, and is not passed on. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { formatCount } from '../../src-shared/base/words';
  import Button from './Button.svelte';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    value: number;
    least: number;
    most: number;
    onchange?: (value: number) => void;
  }

  let { value = $bindable(), least, most, onchange, error, ...field }: Props = $props();

  let text = $derived(String(value));
  const fits = $derived(/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most);
  const mistake = $derived(
    fits || text === ''
      ? error
      : `Type a whole number from ${formatCount(least)} to ${formatCount(most)}.`,
  );

  function set(next: number): void {
    value = next;
    text = String(next);
    onchange?.(next);
  }

  function type(typed: string): void {
    text = typed;
    if (fits) set(Number(typed));
  }
</script>

<Field {...field} error={mistake}>
  {#snippet children(control)}
    <div class="row">
      <Button
        icon={Minus}
        label="One less"
        tabindex={-1}
        disabled={value <= least}
        onclick={() => set(value - 1)}
      />
      <input
        class="input"
        type="number"
        min={least}
        max={most}
        style:width="{Math.max(String(most).length, 2) + 4}ch"
        value={text}
        oninput={(event) => type(event.currentTarget.value)}
        onblur={() => text === '' && set(value)}
        {...control}
      />
      <Button
        icon={Plus}
        label="One more"
        tabindex={-1}
        disabled={value >= most}
        onclick={() => set(value + 1)}
      />
    </div>
  {/snippet}
</Field>

<style>
  .row {
    gap: var(--space-1);
  }
  input {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: center;
  }
</style>
