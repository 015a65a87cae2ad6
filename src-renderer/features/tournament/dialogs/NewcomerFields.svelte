<!-- @component The name of a team that joins a tournament, and its rating where ratings count. -->
<script lang="ts">
  import { usesRatings } from '../../../../src-shared/handicap/policy';
  import type { Tournament } from '../../../../src-shared/tournament/tournament';
  import RatingField from '../../../parts/teams/RatingField.svelte';
  import { matching } from '../../../parts/teams/roster';
  import { library } from '../../../state/library.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import type { Newcomer } from './newcomer.svelte';

  const { tournament, newcomer }: { tournament: Tournament; newcomer: Newcomer } = $props();
  const id = $props.id();
  const entered = $derived(new Set(tournament.entrants.map((entrant) => entrant.id)));
  const suggested = $derived(
    matching(library.teams, newcomer.name)
      .filter((team) => !entered.has(team.id))
      .slice(0, 20),
  );
</script>

<TextField
  label="Name"
  hint={newcomer.stored ? 'This is one of your teams.' : 'A new name, or one of your teams.'}
  error={newcomer.error}
  list={id}
  bind:value={() => newcomer.name, (text) => ([newcomer.name, newcomer.error] = [text, null])}
/>
<datalist {id}>
  {#each suggested as team (team.id)}<option value={team.name}></option>{/each}
</datalist>
{#if usesRatings(tournament.policy)}
  <RatingField value={newcomer.rating} onchange={(rating) => (newcomer.rating = rating)} />
{/if}
