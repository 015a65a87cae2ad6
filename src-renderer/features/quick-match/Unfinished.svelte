<!-- @component Quick matches that were left half played. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { dashed } from '../../../src-shared/base/words';
  import { draftIdOf } from '../../../src-shared/library/drafts';
  import { timelineOf, type Match } from '../../../src-shared/match/match';
  import { hasDraft } from '../../state/drafts';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import { sports } from '../../state/sports';
  import Button from '../../ui/Button.svelte';

  let matches = $state.raw<readonly Match[]>([]);

  $effect(() => {
    const { revision } = library;
    void library.read('match:unfinished', null).then((found) => {
      if (!found.ok || revision !== library.revision) return;
      matches = found.value
        .filter((match) => match.log !== '' || hasDraft(match))
        .sort((a, b) => b.updatedAt - a.updatedAt);
    });
  });

  function standing(match: Match): string {
    const sport = sports.get(match.sport);
    const timeline = timelineOf(sport, match);
    const score = timeline.ok ? ` · ${dashed(sport.score(timeline.value.state).scoreline)}` : '';
    return sport.shortName + score;
  }
</script>

{#if matches.length > 0}
  <section class="card stack" aria-label="Half played">
    <h2>Half played</h2>
    <ul class="plain-list stack">
      {#each matches as match (match.id)}
        {const { id } = $derived(match)}
        {const title = $derived(`${match.teams.home.name} v ${match.teams.visitor.name}`)}
        <li class="row">
          <span class="grow truncate">
            <b>{title}</b> <span class="soft">{standing(match)}</span>
          </span>
          <Button
            size="small"
            aria-label="Continue {title}"
            onclick={() => router.go({ screen: 'match', id })}
          >
            Continue
          </Button>
          <Button
            size="small"
            look="quiet"
            icon={Trash}
            label="Delete {title}"
            onclick={() =>
              library.change(
                { remove: { matches: [id], settings: [draftIdOf(id)] } },
                `Deleted ${title}`,
              )}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}
