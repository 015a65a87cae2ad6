<!-- @component What is off about some of the rules, in plain words beside them. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { editorInUse } from '../draft/game-editor.svelte';
  import { holderOf } from '../draft/rule';

  /** As `holderOf` names them. */
  const { on }: { on: readonly string[] } = $props();
  const editor = editorInUse();
</script>

{#each editor.notes as { path, text, stops }, index (index)}
  {#if on.includes(holderOf(path))}
    {const Glyph = $derived(stops ? CircleAlert : TriangleAlert)}
    <p id="game-note-{index}" class={['small', { stops }]}>
      <Glyph size="1.2em" aria-hidden="true" />
      {text}
    </p>
  {/if}
{/each}

<style>
  p {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2);
    margin-block: var(--space-1);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--warn-soft);
    color: var(--warn);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  p :global(svg) {
    margin-top: 0.1em;
  }
  .stops {
    background: var(--bad-soft);
    color: var(--bad);
  }
</style>
