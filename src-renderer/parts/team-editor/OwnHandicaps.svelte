<!-- @component Shows which of some teams have a handicap of their own, and gives one to any of them. -->
<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import { formatCount } from '../../../src-shared/base/words';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { badgeOf, type Team } from '../../../src-shared/teams/team';
  import { library } from '../../state/library.svelte';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';
  import TeamName from '../teams/TeamName.svelte';
  import TeamDialog from './TeamDialog.svelte';

  /** A team that is not stored yet is stored, under its id, when it is given a handicap. */
  const { sport, teams }: { sport: Sport; teams: readonly Team[] } = $props();

  const MOST_LISTED = 12;
  let picked = $state('');
  let editing = $state.raw<Team | null>(null);

  const team = $derived(teams.find(({ id }) => id === picked) ?? teams[0]);
  const options = $derived(teams.map(({ id, name }) => ({ value: id, label: name })));
  const favoured = $derived(teams.filter(({ handicaps }) => handicaps[sport.id]));
  const { defaults, describe } = $derived(sport.handicap);

  function edit(chosen: Team): void {
    const { handicaps, style, ratings } =
      library.teams.find(({ id }) => id === chosen.id) ?? chosen;
    const own = chosen.handicaps[sport.id] ?? defaults;
    editing = {
      ...badgeOf(chosen),
      style,
      handicaps: { ...handicaps, [sport.id]: own },
      ...(ratings && { ratings }),
    };
  }
</script>

{#if team}
  <div class="pick row">
    <div class="grow">
      <Select label="Give one to" value={team.id} {options} onchange={(id) => (picked = id)} />
    </div>
    <Button icon={Scale} onclick={() => edit(team)}>Own handicap…</Button>
  </div>
{/if}
{#if favoured.length > 0}
  <ul class="plain-list" aria-label="Own handicaps">
    {#each favoured.slice(0, MOST_LISTED) as each (each.id)}
      <li class="row">
        <TeamName team={each} />
        <span class="soft small">{describe({ ...defaults, ...each.handicaps[sport.id] })}</span>
      </li>
    {/each}
    {#if favoured.length > MOST_LISTED}
      <li class="soft small">and {formatCount(favoured.length - MOST_LISTED)} more</li>
    {/if}
  </ul>
{/if}
{#if editing}<TeamDialog team={editing} opensOn={sport} onclose={() => (editing = null)} />{/if}

<style>
  .pick {
    align-items: end;
  }
  li {
    padding: var(--space-1) 0;
  }
  span {
    flex: none;
  }
</style>
