<script lang="ts">
  import { formatCount } from '../../../src-shared/base/words';
  import type { TournamentSummary } from '../../../src-shared/tournament/summary';
  import { matching } from '../../parts/tournament-words/summary-words';
  import Button from '../../ui/Button.svelte';
  import TextField from '../../ui/TextField.svelte';
  import TournamentRow from './TournamentRow.svelte';

  const { tournaments }: { tournaments: readonly TournamentSummary[] } = $props();

  /** Only a few tournaments are listed at first, so that a large library does not slow start-up. */
  const AT_FIRST = 6;
  const MORE = 50;

  let search = $state('');
  let room = $state(AT_FIRST);
  const found = $derived(matching(tournaments, search));
</script>

<section class="stack" aria-labelledby="yours">
  <div class="row">
    <h2 id="yours" class="grow">Your tournaments</h2>
    <div class="search">
      <TextField
        type="search"
        label="Search tournaments"
        hideLabel
        placeholder="Search by name, sport or champion"
        bind:value={search}
      />
    </div>
  </div>
  {#if found.length > 0}
    <ul class="plain-list card" aria-labelledby="yours">
      {#each found.slice(0, room) as summary (summary.id)}<TournamentRow {summary} />{/each}
    </ul>
  {:else}
    <p class="card soft" role="status">No tournament matches “{search}”. Try fewer words.</p>
  {/if}
  {#if found.length > room}
    <div class="row">
      <Button onclick={() => (room += MORE)}>Show more</Button>
      <span class="soft small">Showing {formatCount(room)} of {formatCount(found.length)}</span>
    </div>
  {/if}
</section>

<style>
  .search {
    width: 19rem;
  }
  ul {
    padding: 0;
  }
</style>
