<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { toasts } from '../state/toasts.svelte';
  import Button from '../ui/Button.svelte';
</script>

<section aria-label="Messages" aria-live="polite">
  {#each toasts.shown as { id, text, tone, action } (id)}
    <div class={['toast', 'row', tone]} role={tone === 'bad' ? 'alert' : undefined}>
      <span class="grow">{text}</span>
      {#if action}<Button size="small" onclick={action.run}>{action.label}</Button>{/if}
      <Button
        size="small"
        look="quiet"
        icon={X}
        label="Dismiss"
        onclick={() => toasts.dismiss(id)}
      />
    </div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    z-index: 20;
    bottom: var(--space-4);
    left: 50%;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    translate: -50%;
  }
  .toast {
    --focus: var(--paper);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    box-shadow: var(--shadow-l);
    overflow-wrap: anywhere;
    animation: rise 0.16s;
  }
  .bad {
    background: var(--bad);
  }
  @keyframes rise {
    from {
      translate: 0 0.6rem;
    }
  }
</style>
