<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { counted } from '../../../src-shared/base/words';
  import type { Team } from '../../../src-shared/teams/team';
  import { byName, matching } from '../../parts/teams/roster';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';

  interface Props {
    teams: readonly Team[];
    /** In the order in which they were ticked. */
    onadd: (teams: readonly Team[]) => void;
    onclose: () => void;
  }

  const { teams, onadd, onclose }: Props = $props();
  const picked = new SvelteSet<Team>();
  let search = $state('');

  const sorted = $derived(byName(teams));
  const found = $derived(matching(sorted, search));
  const all = $derived(found.length > 0 && found.every((team) => picked.has(team)));

  function tick(some: readonly Team[], ticked: boolean): void {
    for (const team of some) {
      if (ticked) picked.add(team);
      else picked.delete(team);
    }
  }
</script>

<Dialog title="Pick from your teams" {onclose} onsubmit={() => onadd([...picked])}>
  <div class="row">
    <div class="grow">
      <TextField type="search" label="Search" hideLabel placeholder="Search" bind:value={search} />
    </div>
    <Button disabled={found.length === 0} onclick={() => tick(found, !all)}>
      {all ? 'Pick none' : 'Pick all'}
    </Button>
  </div>
  <div class="teams">
    {#if found.length === 0}
      <p class="soft" role="status">No team matches “{search}”.</p>
    {:else}
      <VirtualList label="Your teams" items={found} key={(team) => team.id} rowHeight={2.2}>
        {#snippet row(team)}
          <label class="row">
            <input
              type="checkbox"
              checked={picked.has(team)}
              onchange={(event) => tick([team], event.currentTarget.checked)}
            />
            <TeamName {team} />
          </label>
        {/snippet}
      </VirtualList>
    {/if}
  </div>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit" disabled={picked.size === 0}>
      Add {picked.size > 0 ? counted(picked.size, 'team') : 'teams'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .teams {
    display: flex;
    height: 20rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  p {
    margin: auto;
    overflow-wrap: anywhere;
  }
  label {
    padding: 0 var(--space-3);
    cursor: pointer;
  }
  label:hover {
    background: var(--hover);
  }
  input {
    flex: none;
    width: 1.1rem;
    height: 1.1rem;
    accent-color: var(--accent);
  }
</style>
