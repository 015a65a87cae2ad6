<!-- @component The draw in the set-up: its first pairings, which can be swapped, or its bracket. -->
<script lang="ts">
  import { handDrawOf } from '../../../src-shared/tournament/edit/hand-draw';
  import { hasTables } from '../../../src-shared/tournament/setup/format';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { geometryOf } from '../../../src-shared/tournament/view/geometry';
  import { layoutOf } from '../../parts/bracket/bracket-layout';
  import BracketPicture from '../../parts/bracket/BracketPicture.svelte';
  import DrawBoard from '../../parts/pairings/DrawBoard.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import type { SetupDraft } from './draft.svelte';

  const { draft, preview }: { draft: SetupDraft; preview: Tournament } = $props();
  const geometry = $derived(geometryOf(preview));
  const VIEWS = [
    { value: 'pairings', label: 'First pairings' },
    { value: 'bracket', label: 'Bracket' },
  ];
  const tabled = $derived(hasTables(preview.format));
  let view = $derived(tabled ? 'pairings' : 'bracket');
  const holds = $derived(draft.draw && handDrawOf(preview)?.basis === draft.draw.basis);
</script>

<div class="stack draw">
  <div class="row">
    {#if geometry}
      <Segmented
        label="Show the draw as"
        hideLabel
        look="small"
        value={view}
        options={VIEWS}
        onchange={(next) => (view = next)}
      />
    {:else}<b class="small">First pairings</b>{/if}
    <span class="grow"></span>
    {#if holds}
      <button type="button" class="link small" onclick={() => (draft.draw = undefined)}>
        Take back the swaps
      </button>
    {/if}
  </div>
  {#if draft.draw && !holds}
    <p class="small lapsed" aria-live="polite">
      The set-up has changed the draw, so your swaps no longer apply.
    </p>
  {/if}
  {#if geometry && view === 'bracket'}
    <div class="picture">
      <BracketPicture
        label="Bracket"
        tournament={preview}
        layout={layoutOf(geometry, Infinity, 'sketch')}
        least={0.68}
        most={1}
      />
    </div>
  {:else}
    <DrawBoard
      tournament={preview}
      onchange={({ tournament }) => (draft.draw = handDrawOf(tournament))}
    />
  {/if}
</div>

<style>
  .draw {
    flex: 1;
    gap: var(--space-1);
    min-width: 0;
    padding-top: var(--space-2);
  }
  .picture {
    display: flex;
    flex: 1 1 0;
    min-height: 0;
  }
  .lapsed {
    color: var(--warn);
  }
</style>
