<!-- @component Says when a field of a season no longer agrees with the results it was set by. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { followFields, type FollowedFields } from '../../../src-shared/season/follow';
  import { memberAt } from '../../../src-shared/season/open-season';
  import type { Season } from '../../../src-shared/season/season';
  import { summariesById } from '../../../src-shared/season/summary';
  import { library } from '../../state/library.svelte';
  import { painted } from '../../state/painted';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { describeChange, describeDoubt } from './later-effects';
  import { readSeason } from './read-season';
  import { bringUpToDate } from './season-actions';

  interface Props {
    season: Season;
    /** The id of the tournament in view, if one is. Doubts about other fields are then left out. */
    about?: string;
  }

  const { season, about }: Props = $props();
  let followed = $state.raw<FollowedFields | null>(null);

  /** Changes when a tournament is made, ends or is reopened, and not with every result. */
  const standing = $derived.by(() => {
    const summaries = summariesById(library.tournaments);
    const made = season.competitions.map(({ members }) =>
      members.map(({ id }) => summaries.get(id)?.finished),
    );
    const hasField = season.competitions.some(
      ({ field }, place) => field && made[place]?.some((finished) => finished !== undefined),
    );
    return hasField ? made.join() : null;
  });

  $effect(() => {
    void [season, library.undoRevision];
    followed = null;
    if (standing === null) return;
    let current = true;
    void painted()
      .then(() => untrack(() => readSeason(season)))
      .then((open) => current && open.ok && (followed = followFields(open.value, 0)));
    return () => (current = false);
  });

  const [change, ...more] = $derived(followed?.changes ?? []);
  const doubt = $derived(
    followed?.inDoubt.find(({ place }) => about === undefined || memberAt(place)?.id === about),
  );
</script>

{#if change}
  <Notice tone="warn">
    Results have changed since a field was set. {describeChange(change)}{more.length > 0
      ? `, and ${more.length} more`
      : ''}.
    {#snippet actions()}
      <Button size="small" onclick={() => bringUpToDate(season)}>Bring up to date…</Button>
    {/snippet}
  </Notice>
{:else if doubt}
  <Notice>{describeDoubt(doubt)}</Notice>
{/if}
