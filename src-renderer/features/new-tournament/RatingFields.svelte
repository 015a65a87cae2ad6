<script lang="ts">
  import ArrowDownWideNarrow from '@lucide/svelte/icons/arrow-down-wide-narrow';
  import { scaleUnder } from '../../../src-shared/handicap/policy';
  import RatingGrid from '../../parts/teams/RatingGrid.svelte';
  import Button from '../../ui/Button.svelte';
  import type { SetupDraft } from './draft.svelte';
  import { reseated } from './field';
  import { byRating } from './strength';

  const { draft }: { draft: SetupDraft } = $props();
  const { sport } = $derived(draft);
  const { entries } = $derived(draft.field);
  const ranked = $derived(byRating(sport, scaleUnder(sport, draft.terms.policy), entries));
  const inOrder = $derived(ranked.every((team, place) => team === entries[place]));
</script>

{#if entries.length > 0}
  <RatingGrid sport={sport.id} teams={entries} onchange={(id, to) => draft.setRating(id, to)} />
  <div class="row">
    <p class="soft small grow">Type a number or click the stars. Each team keeps its rating.</p>
    <Button
      size="small"
      icon={ArrowDownWideNarrow}
      disabled={inOrder}
      onclick={() => draft.setField({ entries: reseated(entries, ranked) })}
    >
      Seed by rating
    </Button>
  </div>
{/if}
