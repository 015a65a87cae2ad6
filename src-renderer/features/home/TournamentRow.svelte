<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import RenameSeason from '../../parts/tournament-actions/RenameSeason.svelte';
  import RenameTournament from '../../parts/tournament-actions/RenameTournament.svelte';
  import { seasonMenu, tournamentMenu } from '../../parts/tournament-actions/tournament-menu';
  import ProgressLine from '../../parts/tournament-words/ProgressLine.svelte';
  import { router } from '../../state/router.svelte';
  import { UnfinishedMatches } from '../../state/unfinished.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { detailOf, progressIn, routeOf, type ListEntry } from './entries';

  const { entry }: { entry: ListEntry } = $props();
  const { id, name, champion, finished, summary } = $derived(entry);
  const unfinished = new UnfinishedMatches(() =>
    finished || 'season' in summary ? null : summary,
  );
  let renaming = $state(false);
  const rename = (): boolean => (renaming = true);
  const onclose = (): boolean => (renaming = false);
  const items = $derived(
    'season' in summary ? seasonMenu(summary.season, rename) : tournamentMenu(summary, rename),
  );
</script>

<li>
  <div class="grow">
    <button type="button" class="truncate" onclick={() => router.go(routeOf(entry))}>
      <bdi>{name}</bdi>
    </button>
    <p class="soft small truncate">{detailOf(entry)}</p>
  </div>
  {#if champion}
    <p class="champion row">
      <Trophy size="1.1em" aria-hidden="true" />
      <span class="visually-hidden">Champion:</span>
      <TeamName team={champion} />
    </p>
  {:else}
    <ProgressLine
      played={summary.played}
      total={summary.total}
      text={progressIn(entry, unfinished.begun.size)}
    />
  {/if}
  <span class="more">
    <Menu label="More for {name}" {items} />
  </span>
  {#if renaming && 'season' in summary}
    <RenameSeason season={summary.season} {onclose} />
  {:else if renaming}
    <RenameTournament {id} {name} {onclose} />
  {/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 15rem auto;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  li:hover {
    background: var(--hover);
  }
  button {
    display: block;
    max-width: 100%;
    padding: 0;
    border: 0;
    background: none;
    font: 700 1.1rem/1.4 var(--font-display);
  }
  /* The whole row opens the tournament. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .more {
    position: relative;
  }
  .champion {
    font-weight: 600;
  }
  .champion > :global(svg) {
    flex: none;
    color: var(--warn);
  }
</style>
