<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'plain' | 'accent' | 'good' | 'warn' | 'ink';
    children: Snippet;
  }

  const { tone = 'plain', children }: Props = $props();
</script>

<span class={['tag', tone]}>{@render children()}</span>

<style>
  .tag {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.25em;
    padding: 0 0.45em;
    border-radius: 0.3em;
    background: var(--sunken);
    color: var(--ink-soft);
    font: 700 0.7rem/1.6 var(--font);
    letter-spacing: 0.05em;
    text-transform: uppercase;
    white-space: nowrap;
  }
  .accent {
    background: var(--accent);
    color: var(--on-accent);
  }
  .good {
    background: var(--good-soft);
    color: var(--good);
  }
  .warn {
    background: var(--warn-soft);
    color: var(--warn);
  }
  .ink {
    background: var(--ink);
    color: var(--paper);
  }
</style>
