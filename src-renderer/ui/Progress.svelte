<script lang="ts">
  import Button from './Button.svelte';

  interface Props {
    label: string;
    /** From 0 to 1. */
    value: number;
    oncancel?: () => void;
  }

  const { label, value, oncancel }: Props = $props();
</script>

<div class="row">
  <span class="small">{label}</span>
  <progress class="grow" aria-label={label} {value}></progress>
  {#if oncancel}<Button size="small" onclick={oncancel}>Cancel</Button>{/if}
</div>

<style>
  progress {
    min-width: 6rem;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--line);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
</style>
