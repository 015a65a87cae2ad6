<!-- @component A rating for every team of a field. Enter and the arrow keys move between them. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Rating } from '../../../src-shared/teams/rating';
  import type { Team } from '../../../src-shared/teams/team';
  import VirtualList from '../../ui/VirtualList.svelte';
  import RatingField from './RatingField.svelte';
  import TeamName from './TeamName.svelte';

  interface Props {
    /** The sport's id. */
    sport: string;
    /** In seed order. */
    teams: readonly Team[];
    onchange: (teamId: string, rating: Rating | undefined) => void;
  }

  const { sport, teams, onchange }: Props = $props();
  const ROW = 2.3;
  const MOST_ROWS = 8.5;
  const STEPS = new Map([
    ['Enter', 1],
    ['ArrowDown', 1],
    ['ArrowUp', -1],
  ]);

  let root = $state<HTMLElement>();
  let list = $state<{ reveal(index: number): void }>();

  async function onkeydown(event: KeyboardEvent, index: number): Promise<void> {
    const step = STEPS.get(event.key);
    if (!step || !teams[index + step]) return;
    event.preventDefault();
    list?.reveal(index + step);
    await tick();
    const box = root?.querySelector<HTMLInputElement>(
      `[aria-posinset="${index + step + 1}"] input`,
    );
    box?.focus();
    box?.select();
  }
</script>

{#if teams.length > 0}
  <div class="grid" bind:this={root} style:height="{Math.min(teams.length, MOST_ROWS) * ROW}rem">
    <VirtualList
      bind:this={list}
      label="Ratings"
      items={teams}
      key={({ id }) => id}
      rowHeight={ROW}
    >
      {#snippet row(team, index)}
        <div class="team row">
          <span class="seed numerals soft">{index + 1}</span>
          <span class="grow row"><TeamName {team} /></span>
          <RatingField
            compact
            label="Rating of {team.name}"
            value={team.ratings?.[sport]}
            onchange={(rating) => onchange(team.id, rating)}
            onkeydown={(event) => onkeydown(event, index)}
          />
        </div>
      {/snippet}
    </VirtualList>
  </div>
{/if}

<style>
  .grid {
    display: flex;
    flex: none;
    box-sizing: content-box;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .team {
    padding: 0 var(--space-2);
    box-shadow: 0 1px var(--line);
  }
  .seed {
    min-width: 1.6em;
    text-align: end;
  }
</style>
