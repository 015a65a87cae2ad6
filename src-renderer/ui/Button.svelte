<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLButtonAttributes {
    look?: 'primary' | 'plain' | 'quiet' | 'danger';
    size?: 'small' | 'medium' | 'large';
    icon?: Icon;
    /** Names a button that shows only its icon. */
    label?: string;
    /** The key that does the same, shown as a hint. */
    key?: string;
  }

  const {
    look = 'plain',
    size = 'medium',
    icon: Glyph,
    label,
    key,
    children,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  class={[look, size, { square: !children }]}
  aria-label={label}
  aria-keyshortcuts={key}
  title={label}
  {...rest}
>
  {#if Glyph}<Glyph size="1.1em" aria-hidden="true" />{/if}
  {@render children?.()}
  {#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
</button>

<style>
  button {
    --height: var(--control);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-height: var(--height);
    padding: 0 0.9em;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--ink);
    font-weight: 600;
    white-space: nowrap;
  }
  button:enabled:hover {
    background-image: linear-gradient(var(--hover), var(--hover));
  }
  button:enabled:active {
    translate: 0 1px;
  }
  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.45;
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .primary {
    border-color: var(--accent-strong);
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: var(--shadow);
  }
  .primary:enabled:hover {
    background: var(--accent-strong);
  }
  .quiet {
    border-color: transparent;
    background: none;
    color: inherit;
  }
  .danger {
    border-color: var(--bad);
    color: var(--bad);
  }
  .small {
    --height: 1.8rem;
    font-size: var(--text-s);
  }
  .large {
    --height: 2.9rem;
    font-size: var(--text-l);
  }
  .square {
    width: var(--height);
    padding: 0;
  }
</style>
