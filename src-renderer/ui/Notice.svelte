<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

  interface Props {
    tone?: keyof typeof ICONS;
    children: Snippet;
    actions?: Snippet;
  }

  const { tone = 'info', children, actions }: Props = $props();
  const Glyph = $derived(ICONS[tone]);
</script>

<div class={['notice', tone]} role={tone === 'bad' ? 'alert' : 'status'}>
  <span class="icon"><Glyph size="1.2em" aria-hidden="true" /></span>
  <div class="grow">{@render children()}</div>
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</div>

<style>
  .notice {
    --tone: var(--ink-soft);
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--tone);
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }
  .icon {
    display: flex;
    color: var(--tone);
  }
  .good {
    --tone: var(--good);
    background: var(--good-soft);
  }
  .warn {
    --tone: var(--warn);
    background: var(--warn-soft);
  }
  .bad {
    --tone: var(--bad);
    background: var(--bad-soft);
  }
</style>
