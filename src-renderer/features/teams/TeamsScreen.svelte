<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { tick } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { at } from '../../../src-shared/base/arrays';
  import { counted, formatCount } from '../../../src-shared/base/words';
  import { makeTeamsCsv } from '../../../src-shared/files/team-list/team-csv';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import type { Team } from '../../../src-shared/teams/team';
  import Empty from '../../parts/dice/Empty.svelte';
  import TeamDialog from '../../parts/team-editor/TeamDialog.svelte';
  import { byName, byRating } from '../../parts/teams/roster';
  import TeamSearch from '../../parts/teams/TeamSearch.svelte';
  import { library } from '../../state/library.svelte';
  import { saveCsv } from '../../state/save-csv';
  import { sports } from '../../state/sports';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';
  import AddListDialog from './AddListDialog.svelte';
  import { TeamFilter } from './team-filter.svelte';
  import TeamFinder from './TeamFinder.svelte';
  import TeamRow from './TeamRow.svelte';

  /** With no more teams than this, the search box is enough. */
  const FEW_TEAMS = 16;

  const filter = new TeamFilter();
  let editing = $state.raw<{ team?: Team } | null>(null);
  let sortedBy = $state.raw<Sport | null>(null);
  let adding = $state(false);
  let list = $state<{ reveal(index: number): void }>();
  let roster = $state<HTMLElement>();
  const ticked = new SvelteSet<string>();

  const teams = $derived(byName(library.teams));
  const rated = $derived(
    sports.all.filter(({ id }) => teams.some(({ ratings }) => ratings?.[id] !== undefined)),
  );
  const shown = $derived(filter.among(sortedBy ? byRating(teams, sortedBy) : teams));
  /** Only teams in view count, so that a search never hides what is about to be deleted. */
  const selected = $derived(shown.filter(({ id }) => ticked.has(id)));

  function select(some: readonly Team[], on: boolean): void {
    for (const { id } of some) ticked[on ? 'add' : 'delete'](id);
  }

  const nameOf = (some: readonly Team[]): string =>
    some.length === 1 ? at(some, 0).name : counted(some.length, 'team');

  async function remove(some: readonly Team[]): Promise<void> {
    const place = shown.indexOf(at(some, 0));
    void library.change({ remove: { teams: some.map(({ id }) => id) } }, `Deleted ${nameOf(some)}`);
    select(some, false);
    // The button that was pressed is gone, so the focus moves to the team that took its place.
    await tick();
    const row = roster?.querySelector(`[aria-posinset="${Math.min(place + 1, shown.length)}"]`);
    (row?.querySelector('input') ?? document.querySelector<HTMLElement>('main h1'))?.focus();
  }

  async function closeEditor(saved?: Team): Promise<void> {
    editing = null;
    if (!saved) return;
    if (!shown.some(({ id }) => id === saved.id)) filter.clear();
    await tick();
    list?.reveal(shown.findIndex(({ id }) => id === saved.id));
  }

  function closeList(added: boolean): void {
    adding = false;
    if (added) filter.clear();
  }

  function exportCsv(some: readonly Team[]): void {
    void saveCsv(some.length === 1 ? nameOf(some) : 'Teams', (style) =>
      makeTeamsCsv(some, sports, style),
    );
  }
</script>

{#snippet ways()}
  <Button icon={ClipboardList} onclick={() => (adding = true)}>Add a list</Button>
  <Button look="primary" icon={Plus} onclick={() => (editing = {})}>New team</Button>
{/snippet}

<Screen title="Teams" subtitle={teams.length > 0 ? counted(teams.length, 'team') : undefined}>
  {#snippet actions()}
    {#if teams.length > 0}
      <TeamSearch bind:value={filter.query} />
      <Button icon={Download} onclick={() => exportCsv(teams)}>Export CSV</Button>
      {@render ways()}
    {/if}
  {/snippet}

  {#if filter.within || (teams.length > FEW_TEAMS && filter.options.length > 0)}
    <TeamFinder {filter} />
  {/if}
  {#if teams.length === 0}
    <Empty title="No teams yet" actions={ways}>
      Give a team a name, a colour and a rating or handicap of its own, and it keeps its record from
      one tournament to the next. Have them written down already? Paste the list, or drop a CSV or
      .xlsx file on this window.
    </Empty>
  {:else if shown.length === 0}
    <Empty title="No team matches">
      {filter.query.trim()
        ? `Nothing${filter.within ? ' there' : ''} has “${filter.query.trim()}” in its name.`
        : 'None of its teams is stored here.'}
      {#snippet actions()}
        <Button onclick={() => filter.clear()}>Show all teams</Button>
      {/snippet}
    </Empty>
  {:else}
    <div
      class="roster card"
      bind:this={roster}
      style:--ratings={rated.map(() => 'minmax(3.5rem, 6.5rem)').join(' ') || undefined}
      style:max-height="calc({shown.length + 1} * 2.9rem + 2px)"
    >
      <div class="heading">
        <input
          type="checkbox"
          aria-label="Select all"
          checked={selected.length === shown.length}
          indeterminate={selected.length > 0 && selected.length < shown.length}
          onchange={(event) => select(shown, event.currentTarget.checked)}
        />
        {#if selected.length > 0}
          <div class="bulk row">
            <b>{formatCount(selected.length)} selected</b>
            <Button size="small" icon={Download} onclick={() => exportCsv(selected)}>
              Export selected
            </Button>
            <Button size="small" look="danger" icon={Trash} onclick={() => remove(selected)}>
              Delete selected
            </Button>
          </div>
        {:else}
          <span class="eyebrow" aria-live="polite">
            {filter.query.trim() || filter.within ? `${formatCount(shown.length)} found` : 'Team'}
          </span>
          {#each rated as sport (sport.id)}
            <button
              type="button"
              class="sort soft"
              title="Sort by this rating"
              aria-pressed={sortedBy === sport}
              onclick={() => (sortedBy = sortedBy === sport ? null : sport)}
            >
              <span class="eyebrow">
                {#if sortedBy === sport}<ArrowDown size="1em" aria-hidden="true" />{/if} Rating
              </span>
              <span class="truncate">{sport.shortName}</span>
            </button>
          {/each}
          <span class="own eyebrow">Own handicap and style</span>
        {/if}
      </div>
      <VirtualList
        bind:this={list}
        label="All teams"
        items={shown}
        key={({ id }) => id}
        rowHeight={2.9}
      >
        {#snippet row(team)}
          <TeamRow
            {team}
            {rated}
            selected={ticked.has(team.id)}
            onselect={(on) => select([team], on)}
            onedit={() => (editing = { team })}
            ondelete={() => remove([team])}
          />
        {/snippet}
      </VirtualList>
    </div>
  {/if}
</Screen>

{#if editing}<TeamDialog team={editing.team} onclose={closeEditor} />{/if}
{#if adding}<AddListDialog onclose={closeList} />{/if}

<style>
  .roster {
    --columns: 1.2rem minmax(9rem, 2fr) var(--ratings,) minmax(8rem, 3fr) 5rem;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 0;
    padding: 0;
    overflow: hidden;
  }
  .heading {
    display: grid;
    flex: none;
    grid-template-columns: var(--columns);
    gap: var(--space-3);
    align-items: center;
    height: 2.9rem;
    padding: 0 var(--space-2) 0 var(--space-4);
    border-bottom: 2px solid var(--ink);
  }
  .sort {
    display: grid;
    padding: 0;
    border: 0;
    background: none;
    font-size: 0.8rem;
    line-height: 1.2;
    text-align: end;
  }
  .sort:is(:hover, [aria-pressed='true']) > span {
    color: var(--accent);
  }
  .sort :global(svg) {
    vertical-align: -0.1em;
  }
  .own {
    padding-left: var(--space-3);
  }
  .bulk {
    grid-column: 2 / -1;
    gap: var(--space-3);
  }
  .roster :global([type='checkbox']) {
    display: grid;
    width: 1.2rem;
    height: 1.2rem;
    margin: 0;
    border: 1px solid var(--line-strong);
    border-radius: 0.25rem;
    background: var(--card);
    appearance: none;
    cursor: pointer;
  }
  .roster :global([type='checkbox']:is(:checked, :indeterminate)) {
    border-color: var(--accent);
    background: var(--accent);
  }
  .roster :global([type='checkbox']:is(:checked, :indeterminate)::before) {
    content: '';
    background: var(--on-accent);
    clip-path: polygon(15% 52%, 26% 41%, 42% 57%, 75% 23%, 86% 34%, 42% 79%);
  }
  .roster :global([type='checkbox']:indeterminate::before) {
    clip-path: inset(42% 20%);
  }
</style>
