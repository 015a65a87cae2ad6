<!-- @component A number in a sentence. One out of range is passed on, for the checks to explain. -->
<script lang="ts">
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';

  interface Props {
    rule: Rule<number>;
    label: string;
    /** The range of the arrows. */
    least: number;
    most: number;
    step?: number;
    onchange?: (value: number) => void;
  }

  const { rule, label, least, most, step, onchange }: Props = $props();
  const editor = editorInUse();

  function type({ valueAsNumber }: HTMLInputElement): void {
    if (!Number.isFinite(valueAsNumber)) return;
    if (onchange) onchange(valueAsNumber);
    else rule.set(valueAsNumber);
  }
</script>

<input
  class="input blank"
  type="number"
  aria-label={label}
  min={least}
  max={most}
  {step}
  value={rule.value}
  oninput={(event) => type(event.currentTarget)}
  onfocus={(event) => event.currentTarget.select()}
  onblur={(event) => (event.currentTarget.value = String(rule.value))}
  {...editor.attributesFor(rule.path)}
/>

<style>
  input.input.blank {
    min-width: 3.1rem;
    max-width: 6rem;
    padding-inline-end: 0.15rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  input::-webkit-inner-spin-button {
    display: block;
    margin-inline-start: 0.15rem;
    opacity: 0.6;
  }
</style>
