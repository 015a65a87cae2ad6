<!-- @component Tabs above one panel, which takes the height that is left. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { moveFocus } from './move-focus';
  import type { Option } from './option';

  interface Props {
    label: string;
    value: T;
    options: readonly Option<T>[];
    onchange?: (value: T) => void;
    /** Shown at the far end of the row of tabs. */
    aside?: Snippet;
    children: Snippet;
  }

  let { label, value = $bindable(), options, onchange, aside, children }: Props = $props();
  const id = $props.id();
  const current = $derived(options.findIndex((option) => option.value === value));

  function pick(next: T): void {
    value = next;
    onchange?.(next);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    moveFocus(event, [...event.currentTarget.querySelectorAll('button')], 'horizontal')?.click();
  }
</script>

<div class="tabs">
  <div class="bar row">
    <div role="tablist" aria-label={label} tabindex="-1" {onkeydown}>
      {#each options as option, index (option.value)}
        <button
          type="button"
          role="tab"
          id="{id}-{index}"
          aria-selected={index === current}
          aria-controls={id}
          tabindex={index === current ? 0 : -1}
          onclick={() => pick(option.value)}
        >
          {option.label}
        </button>
      {/each}
    </div>
    {@render aside?.()}
  </div>
  <div {id} role="tabpanel" aria-labelledby="{id}-{current}">{@render children()}</div>
</div>

<style>
  .tabs,
  [role='tabpanel'] {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    min-width: 0;
    min-height: 0;
  }
  .bar {
    box-shadow: inset 0 -1px var(--line);
  }
  [role='tablist'] {
    display: flex;
    flex: 1;
    align-self: end;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  button {
    min-height: var(--control);
    padding: 0 var(--space-3);
    border: 0;
    border-bottom: 3px solid transparent;
    background: none;
    color: var(--ink-soft);
    font-weight: 600;
    outline-offset: -3px;
    white-space: nowrap;
  }
  button:hover,
  button[aria-selected='true'] {
    color: var(--ink);
  }
  button[aria-selected='true'] {
    border-color: var(--accent);
  }
</style>
