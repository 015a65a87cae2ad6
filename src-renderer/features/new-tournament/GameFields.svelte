<!-- @component The choice of sport, and the way to name a game that has scores only. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import SportPicker from '../../parts/pickers/SportPicker.svelte';
  import { sports } from '../../state/sports';
  import Button from '../../ui/Button.svelte';
  import type { SetupDraft } from './draft.svelte';

  const { draft }: { draft: SetupDraft } = $props();
  let naming = $state(false);
</script>

<SportPicker
  look="cards"
  among={sports.all}
  value={draft.sport}
  onchange={({ id }) => (draft.sportId = id)}
>
  <Button look="quiet" icon={Plus} onclick={() => (naming = true)}>
    Any other game, scores only…
  </Button>
</SportPicker>

{#if naming}
  {#await import('../../parts/own-games/ScoresOnlyDialog.svelte') then { default: ScoresOnlyDialog }}
    <ScoresOnlyDialog
      onclose={() => (naming = false)}
      onsaved={({ sport }) => (draft.sportId = sport)}
    />
  {/await}
{/if}
