<script lang="ts">
  import ApartEditor from '../../parts/pairings/ApartEditor.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import type { SetupDraft } from './draft.svelte';

  const { draft }: { draft: SetupDraft } = $props();
  const { apart, applicants, format } = $derived(draft);
  let editor = $state<{ settle(): boolean }>();

  /** Takes teams that are chosen but not yet kept apart, or shows why it cannot. */
  export function settle(): void {
    editor?.settle();
  }
</script>

<Disclosure label="Teams to keep apart{apart.length > 0 ? `: ${new Set(apart.flat()).size}` : ''}">
  <ApartEditor
    bind:this={editor}
    teams={applicants}
    {format}
    {apart}
    onchange={(next) => draft.setApart(next)}
  />
</Disclosure>
{#if draft.apartFault}<Notice tone="bad">{draft.apartFault}</Notice>{/if}
