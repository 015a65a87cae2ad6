<!-- @component Quick matches that were left half played. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { timelineOf, type Match } from '../../src-shared/match/match';
  import { sportById } from '../../src-shared/sports/list';
  import { dashed } from '../../src-shared/words';
  import { library } from '../app/library.svelte';
  import { router } from '../app/router.svelte';
  import Button from '../ui/Button.svelte';

  let matches = $state.raw<readonly Match[]>([]);

  $effect(() => {
    const { revision } = library;
    void library.read('match:list', { tournament: null, unfinishedOnly: true }).then((found) => {
      if (!found.ok || revision !== library.revision) return;
      matches = found.value
        .filter(({ log }) => log !== '')
        .sort((a, b) => b.updatedAt - a.updatedAt);
    });
  });

  function standing(match: Match): string {
    const sport = sportById(match.sport);
    const timeline = timelineOf(match);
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
            onclick={() => library.change({ remove: { matches: [id] } }, `Deleted ${title}`)}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}
