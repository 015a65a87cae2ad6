<script lang="ts">
  import ApartEditor from '../../parts/pairings/ApartEditor.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import type { SetupDraft } from './draft.svelte';

  const { draft }: { draft: SetupDraft } = $props();
  const { apart, applicants, format } = $derived(draft);
</script>

<Disclosure label="Teams to keep apart{apart.length > 0 ? `: ${new Set(apart.flat()).size}` : ''}">
  <ApartEditor teams={applicants} {format} {apart} onchange={(next) => draft.setApart(next)} />
</Disclosure>
{#if draft.apartFault}<Notice tone="bad">{draft.apartFault}</Notice>{/if}
