<!-- @component One of a few phrases, in a sentence. -->
<script lang="ts" generics="T">
  import type { Option } from '../../../ui/option';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';

  interface Props {
    rule: Rule<T>;
    label: string;
    options: readonly Option<T>[];
    onchange?: (value: T) => void;
  }

  const { rule, label, options, onchange }: Props = $props();
  const editor = editorInUse();

  /** A file may say `false` where the form leaves a rule out. */
  const chosen = $derived(rule.value === false ? undefined : rule.value);

  function pick(index: number): void {
    const option = options[index];
    if (option && onchange) onchange(option.value);
    else if (option) rule.set(option.value);
  }
</script>

<select
  class="input blank"
  aria-label={label}
  bind:value={() => options.findIndex(({ value }) => value === chosen), pick}
  {...editor.attributesFor(rule.path)}
>
  {#each options as option, index (index)}
    <option value={index} disabled={option.disabled}>{option.label}</option>
  {/each}
</select>

<style>
  select.input.blank {
    padding-inline-end: 1.7rem;
  }
</style>
