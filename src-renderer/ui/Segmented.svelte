<!-- @component One of a few options, all in view: as a strip, or as cards that show their hints. -->
<script lang="ts" generics="T">
  import Field, { type FieldProps } from './Field.svelte';
  import type { Option } from './option';

  interface Props extends FieldProps {
    value: T;
    options: readonly Option<T>[];
    look?: 'strip' | 'small' | 'cards';
    onchange?: (value: T) => void;
  }

  let { value = $bindable(), options, look = 'strip', onchange, hint, ...field }: Props = $props();
  const chosenHint = $derived(options.find((option) => option.value === value)?.hint);

  function pick(next: T): void {
    value = next;
    onchange?.(next);
  }
</script>

<Field {...field} hint={look === 'cards' ? hint : (hint ?? chosenHint)}>
  {#snippet children(control)}
    <div role="radiogroup" class={look === 'small' ? 'strip small' : look} {...control}>
      {#each options as option (option.value)}
        <label>
          <input
            type="radio"
            name={control.id}
            aria-label={option.label}
            checked={option.value === value}
            disabled={option.disabled}
            onchange={() => pick(option.value)}
          />
          <span>{option.label}</span>
          {#if look === 'cards' && option.hint}<span class="hint small">{option.hint}</span>{/if}
        </label>
      {/each}
    </div>
  {/snippet}
</Field>

<style>
  label {
    position: relative;
    font-weight: 600;
  }
  label:has(:disabled) {
    opacity: 0.45;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
  }
  input:enabled {
    cursor: pointer;
  }
  .strip {
    display: flex;
    flex-wrap: wrap;
    align-self: flex-start;
    gap: 2px;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .strip label {
    display: grid;
    place-items: center;
    min-height: calc(var(--control) - 6px);
    padding: 0 0.75em;
    border-radius: calc(var(--radius) - 2px);
    white-space: nowrap;
  }
  .strip.small label {
    min-height: calc(1.8rem - 6px);
  }
  .strip label:hover {
    background: var(--hover);
  }
  .strip label:has(:checked) {
    background: var(--ink);
    color: var(--paper);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--card-width, 11rem), 1fr));
    gap: var(--space-2);
  }
  .cards label {
    display: flex;
    flex-direction: column;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .cards label:hover {
    border-color: var(--line-strong);
  }
  .cards label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .hint {
    color: var(--ink-soft);
    font-weight: 400;
    line-height: 1.25;
  }
</style>
