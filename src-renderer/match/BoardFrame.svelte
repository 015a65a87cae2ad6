<script lang="ts">
  import { hasNoDice } from '../../src-shared/match/match';
  import type { Board } from '../boards/board';
  import type { Sitting } from './sitting.svelte';
  import TypedResult from './TypedResult.svelte';

  const { sitting, View }: { sitting: Sitting; View: Board } = $props();
  const { sport, shown, match } = $derived(sitting);
  const teams = $derived(match.teams);
</script>

<section aria-label="Board">
  {#if hasNoDice(match)}<TypedResult {match} />{:else}<View {sport} timeline={shown} {teams} />{/if}
</section>

<style>
  section {
    container-type: size;
    flex: 1;
    min-height: 0;
  }
</style>
