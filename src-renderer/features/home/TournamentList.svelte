<script lang="ts">
  import { formatCount } from '../../../src-shared/base/words';
  import Button from '../../ui/Button.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { FILTERS, findEntries, type ListEntry, type ListFilter } from './entries';
  import TournamentRow from './TournamentRow.svelte';

  const { entries }: { entries: readonly ListEntry[] } = $props();

  /** Only a few tournaments are listed at first, so that a large library does not slow start-up. */
  const AT_FIRST = 6;
  const MORE = 50;

  let search = $state('');
  let room = $state(AT_FIRST);
  let filter = $state<ListFilter>('all');
  const isLong = $derived(findEntries(entries, '', 'all').length > AT_FIRST);
  const found = $derived(findEntries(entries, search, isLong ? filter : 'all'));
</script>

<section class="stack" aria-labelledby="yours">
  <div class="row">
    <h2 id="yours" class="grow">Your tournaments</h2>
    {#if isLong}
      <Segmented label="Show" hideLabel look="small" options={FILTERS} bind:value={filter} />
    {/if}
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
      {#each found.slice(0, room) as entry (entry.id)}<TournamentRow {entry} />{/each}
    </ul>
  {:else}
    <p class="card soft" role="status">
      {search.trim()
        ? `No tournament matches “${search}”. Try fewer words.`
        : 'There are none of those.'}
    </p>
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
