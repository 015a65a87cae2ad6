<script lang="ts" generics="T">
  import Field, { type FieldProps } from './Field.svelte';
  import type { Option } from './option';

  interface Props extends FieldProps {
    value: T;
    options: readonly Option<T>[];
    disabled?: boolean;
    onchange?: (value: T) => void;
  }

  let { value = $bindable(), options, disabled, onchange, hint, ...field }: Props = $props();

  function pick(next: T): void {
    value = next;
    onchange?.(next);
  }
</script>

<Field {...field} hint={hint ?? options.find((option) => option.value === value)?.hint}>
  {#snippet children(control)}
    <select class="input" {disabled} bind:value={() => value, pick} {...control}>
      {#each options as option (option.value)}
        <option value={option.value} disabled={option.disabled}>{option.label}</option>
      {/each}
    </select>
  {/snippet}
</Field>
