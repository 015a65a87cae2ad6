<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import type { Team } from '../../../src-shared/teams/team';
  import RatingMark from '../../parts/teams/RatingMark.svelte';
  import { describeOwn } from '../../parts/teams/roster';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    team: Team;
    /** The sports that have a column of ratings. */
    rated: readonly Sport[];
    selected: boolean;
    onselect: (selected: boolean) => void;
    onedit: () => void;
    ondelete: () => void;
  }

  const { team, rated, selected, onselect, onedit, ondelete }: Props = $props();
  const own = $derived(describeOwn(team));
</script>

<div class={['line', { selected }]}>
  <input
    type="checkbox"
    aria-label="Select {team.name}"
    checked={selected}
    onchange={(event) => onselect(event.currentTarget.checked)}
  />
  <button type="button" class="name" onclick={() => router.go({ screen: 'team', id: team.id })}>
    <TeamName {team} />
  </button>
  {#each rated as { id, shortName } (id)}
    {const rating = $derived(team.ratings?.[id])}
    <span class="rating">
      {#if rating !== undefined}
        <span class="visually-hidden">{shortName} rating</span>
        <RatingMark {rating} />
      {/if}
    </span>
  {/each}
  <span class="own soft small truncate" title={own}>{own}</span>
  <div class="row">
    <Button look="quiet" icon={Pencil} label="Edit {team.name}" onclick={onedit} />
    <Button look="quiet" icon={Trash} label="Delete {team.name}" onclick={ondelete} />
  </div>
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: var(--columns);
    gap: var(--space-3);
    align-items: center;
    padding: 0 var(--space-2) 0 var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  .rating {
    position: relative;
    text-align: end;
  }
  .own {
    padding-left: var(--space-3);
  }
  .line:hover {
    background: var(--hover);
  }
  .line.selected {
    background: var(--accent-soft);
  }
  .name {
    display: flex;
    max-width: 100%;
    justify-self: start;
    padding: var(--space-1) 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: 1.05rem;
    font-weight: 600;
  }
  .name:hover :global(bdi) {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
