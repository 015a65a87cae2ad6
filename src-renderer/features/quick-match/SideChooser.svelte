<!-- @component One side of a quick match: a stored team or any name, and who plays it. -->
<script lang="ts">
  import { nameKey } from '../../../src-shared/base/name';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import type { Badge } from '../../../src-shared/teams/team';
  import TeamMark from '../../parts/teams/TeamMark.svelte';
  import { library } from '../../state/library.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    label: string;
    sport: Sport;
    name: string;
    /** The computer's style, or null for a person. */
    style: string | null;
    badge: Badge;
    error: string | null;
    onname: (name: string) => void;
    onstyle: (style: string | null) => void;
  }

  const { label, sport, name, style, badge, error, onname, onstyle }: Props = $props();
  const id = $props.id();

  const MOST_SUGGESTIONS = 50;
  const suggestions = $derived.by(() => {
    const typed = nameKey(name);
    return library.teams
      .filter((team) => team.name.toLowerCase().includes(typed))
      .slice(0, MOST_SUGGESTIONS);
  });
  const players = $derived([
    { value: null, label: 'A person' },
    ...(sport.choices?.styles ?? []).map(({ id, label, hint }) => ({
      value: id,
      label: `The computer: ${label}`,
      hint,
    })),
  ]);
</script>

<div class="stack">
  <div class="name">
    <TextField
      {label}
      list={id}
      value={name}
      {error}
      placeholder={badge.name}
      oninput={(event) => onname(event.currentTarget.value)}
    />
    <span class="mark"><TeamMark team={badge} /></span>
  </div>
  <datalist {id}>
    {#each suggestions as team (team.id)}<option value={team.name}></option>{/each}
  </datalist>
  {#if sport.choices}
    <Select label="Who plays {label}" value={style} options={players} onchange={onstyle} />
  {/if}
</div>

<style>
  .name {
    position: relative;
  }
  .name :global(input) {
    padding-left: 3.7rem;
    font-weight: 600;
  }
  .mark {
    position: absolute;
    top: 1.87rem;
    left: var(--space-2);
    display: flex;
    pointer-events: none;
  }
</style>
