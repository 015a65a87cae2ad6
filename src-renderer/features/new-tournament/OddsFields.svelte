<script lang="ts">
  import RatedOdds from '../../parts/own-games/RatedOdds.svelte';
  import type { SetupDraft } from './draft.svelte';
  import RatingFields from './RatingFields.svelte';

  const { draft }: { draft: SetupDraft } = $props();
</script>

<RatedOdds
  sport={draft.sport}
  teams={draft.field.entries}
  value={draft.terms.policy}
  onchange={(policy) => draft.setTerms({ policy })}
>
  <RatingFields {draft} />
</RatedOdds>
