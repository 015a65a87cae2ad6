<!-- @component What was read from a list: its problems row by row, its warnings and its teams. -->
<script lang="ts">
  import { teamFromList, updatedFromList } from '../../src-shared/files/listed-team';
  import type { Remark } from '../../src-shared/files/remark';
  import type { TeamList } from '../../src-shared/files/team-list';
  import { nameKey } from '../../src-shared/library/name';
  import { counted, formatCount } from '../../src-shared/words';
  import { library } from '../app/library.svelte';
  import Notice from '../ui/Notice.svelte';
  import Tag from '../ui/Tag.svelte';
  import TeamName from '../ui/TeamName.svelte';
  import VirtualList from '../ui/VirtualList.svelte';
  import { describeOwn } from './roster';

  interface Props {
    list: TeamList;
    /** Shows a row of the text, where there is one to show. */
    onrow?: (row: number) => void;
  }

  const { list, onrow }: Props = $props();
  const SHOWN = 4;
  const known = $derived(new Map(library.teams.map((team) => [nameKey(team.name), team])));
</script>

{#snippet remarks(all: readonly Remark[])}
  <ul class="plain-list small remarks">
    {#each all.slice(0, all.length > SHOWN + 1 ? SHOWN : undefined) as remark (remark)}
      {const row = $derived(remark.row)}
      <li>
        {#if row !== null && onrow}
          <button type="button" class="link" onclick={() => onrow(row)}>
            Row {formatCount(row)}
          </button>:
        {:else if row !== null}<b>Row {formatCount(row)}</b>:{/if}
        {remark.text}
      </li>
    {/each}
    {#if all.length > SHOWN + 1}<li>And {formatCount(all.length - SHOWN)} more.</li>{/if}
  </ul>
{/snippet}

{#if list.problems.length > 0}
  <Notice tone="bad">
    <b>{counted(list.problems.length, 'problem')} to mend first</b>
    {@render remarks(list.problems)}
  </Notice>
{/if}
{#if list.warnings.length > 0}
  <Notice tone="warn">{@render remarks(list.warnings)}</Notice>
{/if}
{#if list.teams.length > 0}
  <div class="teams">
    <VirtualList
      label="Teams in the list"
      items={list.teams}
      key={({ name }) => name}
      rowHeight={2.2}
    >
      {#snippet row(team)}
        {const stored = $derived(known.get(nameKey(team.name)))}
        {const own = $derived(describeOwn(team))}
        <div class="team row">
          <span class="seed numerals soft">
            {list.seeding === 'regional' ? team.seed : team.place}
          </span>
          <span class="name">
            <TeamName team={stored ? updatedFromList(stored, team) : teamFromList(team, '')} />
          </span>
          {#if stored}<span class="region"><Tag tone="good">In Teams</Tag></span>{/if}
          {#if team.region}<span class="region"><Tag>{team.region}</Tag></span>{/if}
          <span class="own grow soft small truncate" title={own}>{own}</span>
        </div>
      {/snippet}
    </VirtualList>
  </div>
{/if}

<style>
  .remarks {
    overflow-wrap: anywhere;
  }
  .link {
    color: inherit;
    font-weight: 700;
  }
  .teams {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 7rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .team {
    padding: 0 var(--space-3) 0 var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .seed {
    flex: none;
    width: 2rem;
    text-align: end;
  }
  .name,
  .region {
    display: flex;
    min-width: 0;
    overflow: hidden;
  }
  .region {
    flex: none;
    max-width: 8rem;
  }
  .own {
    text-align: end;
  }
</style>
