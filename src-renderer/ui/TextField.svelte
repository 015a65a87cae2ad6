<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps, HTMLInputAttributes {
    value: string;
  }

  let { value = $bindable(), label, hideLabel, hint, error, tag, ...rest }: Props = $props();
</script>

<Field {label} {hideLabel} {hint} {error} {tag}>
  {#snippet children(control)}
    <input class="input" dir="auto" autocomplete="off" bind:value {...control} {...rest} />
  {/snippet}
</Field>
