<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { TournamentSummary } from '../../../src-shared/tournament/summary';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import RenameTournament from '../../parts/tournament-actions/RenameTournament.svelte';
  import { tournamentMenu } from '../../parts/tournament-actions/tournament-menu';
  import { describeProgress, describeSummary } from '../../parts/tournament-words/summary-words';
  import { router } from '../../state/router.svelte';
  import { UnfinishedMatches } from '../../state/unfinished.svelte';
  import Menu from '../../ui/Menu.svelte';

  const { summary }: { summary: TournamentSummary } = $props();
  const { id, name, champion, played, total } = $derived(summary);
  const unfinished = new UnfinishedMatches(() => (summary.finished ? null : summary));
  let renaming = $state(false);
</script>

<li>
  <div class="grow">
    <button type="button" class="truncate" onclick={() => router.go({ screen: 'tournament', id })}>
      <bdi>{name}</bdi>
    </button>
    <p class="soft small truncate">{describeSummary(summary)}</p>
  </div>
  {#if champion}
    <p class="champion row">
      <Trophy size="1.1em" aria-hidden="true" />
      <span class="visually-hidden">Champion:</span>
      <TeamName team={champion} />
    </p>
  {:else}
    <p class="soft small">
      {summary.finished ? 'Finished' : describeProgress(summary, unfinished.begun.size)}
      <span class="bar"><span style:width="{(100 * played) / Math.max(total, 1)}%"></span></span>
    </p>
  {/if}
  <span class="more">
    <Menu label="More for {name}" items={tournamentMenu(summary, () => (renaming = true))} />
  </span>
  {#if renaming}<RenameTournament {id} {name} onclose={() => (renaming = false)} />{/if}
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
  .bar,
  .bar span {
    display: block;
    height: 0.3rem;
    border-radius: 1rem;
    background: var(--line);
  }
  .bar span {
    background: var(--accent);
  }
</style>
