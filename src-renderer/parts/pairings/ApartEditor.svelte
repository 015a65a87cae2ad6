<!-- @component The sets of teams that are kept apart, and the making of another. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { listed } from '../../../src-shared/base/words';
  import type { Badge } from '../../../src-shared/teams/team';
  import type { Format } from '../../../src-shared/tournament/setup/format';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Select from '../../ui/Select.svelte';
  import TeamName from '../teams/TeamName.svelte';

  type Sets = readonly (readonly string[])[];

  interface Props {
    teams: readonly Badge[];
    format: Format;
    /** By id. */
    apart: Sets;
    /** Gives the reason if the change cannot be made. */
    onchange: (apart: Sets) => string | null;
  }

  const { teams, format, apart, onchange }: Props = $props();
  const byId = $derived(new Map(teams.map((team) => [team.id, team])));
  const teamsIn = (set: readonly string[]): Badge[] => set.flatMap((id) => byId.get(id) ?? []);
  let chosen = $state.raw<readonly string[]>(['', '']);
  let refusal = $state<string | null>(null);
  let root: HTMLElement;
  const wish = $derived(teamsIn(chosen).map(({ id }) => id));

  const BRACKET = 'They are drawn as far apart as they can be, and meet only if both keep winning.';
  const GROUPS = 'They are put in different groups, and may still meet in a knockout.';
  const EFFECTS = {
    knockout: BRACKET,
    'double-knockout': 'They are drawn as far apart as they can be, but may meet later on.',
    league: GROUPS,
    'groups-knockout': GROUPS,
    swiss: 'They are not paired with each other, even if that makes a rematch for someone.',
  };

  function choose(place: number, id: string): void {
    const next = chosen.with(place, id);
    // A third or a fourth can be added, as for a family.
    chosen = next.includes('') ? next : [...next, ''];
    refusal = null;
  }

  function change(next: Sets): void {
    refusal = onchange(next);
    if (refusal) return;
    chosen = ['', ''];
    root.querySelector('select')?.focus();
  }

  /** Keeps apart the teams that are chosen, if there are any. False if that cannot be done. */
  export function settle(): boolean {
    if (wish.length === 1) refusal = 'Choose at least two teams.';
    else if (wish.length > 1) change([...apart, wish]);
    return wish.length === 0;
  }
</script>

<div class="stack" bind:this={root}>
  <p class="soft small">{EFFECTS[format.kind]}</p>
  {#if apart.some((set) => teamsIn(set).length > 1)}
    <ul class="plain-list" aria-label="Kept apart">
      {#each apart as set, place (place)}
        {const members = $derived(teamsIn(set))}
        {#if members.length > 1}
          <li class="row">
            <span class="grow row wrap names">
              {#each members as team (team.id)}<TeamName {team} />{/each}
            </span>
            <Button
              look="quiet"
              size="small"
              icon={X}
              label="Let {listed(members.map(({ name }) => name))} meet"
              onclick={() => change(apart.toSpliced(place, 1))}
            />
          </li>
        {/if}
      {/each}
    </ul>
  {/if}
  <div class="choices">
    {#each chosen as id, place (place)}
      <Select
        label="Team {place + 1} to keep apart"
        hideLabel
        value={id}
        options={[
          { value: '', label: place < 2 ? 'Choose a team' : 'And another?' },
          ...teams
            .filter((team) => team.id === id || !chosen.includes(team.id))
            .map((team) => ({ value: team.id, label: team.name })),
        ]}
        onchange={(next) => choose(place, next)}
      />
    {/each}
    <Button disabled={wish.length < 2} onclick={settle}>Keep apart</Button>
  </div>
  {#if refusal}<Notice tone="bad">{refusal}</Notice>{/if}
</div>

<style>
  li {
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--line);
  }
  .names {
    column-gap: var(--space-4);
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
  }
</style>
