<script lang="ts">
  import { placingsOf } from '../../../src-shared/tournament/view/placings';
  import { ordinal } from '../../../src-shared/words';
  import type { Desk } from '../desk.svelte';
  import Leaf from './Leaf.svelte';
  import LongTable from './LongTable.svelte';
  import TeamCell from './TeamCell.svelte';

  const { desk }: { desk: Desk } = $props();
  const placings = $derived(placingsOf(desk.tournament));
  const bracket = $derived(placings.some(({ reached }) => reached));
  const note = $derived(
    [
      desk.next ? 'As things stand.' : 'Final placings.',
      bracket &&
        desk.tournament.format.bestOf.some((games) => games > 1) &&
        'Each game of a series counts.',
      `Choose a team to see its matches${desk.next ? ', rename it or withdraw it' : ' or rename it'}.`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  const MEDALS = ['#ffc24b', '#cfd2d6', '#dfa673'];
</script>

<Leaf {note}>
  <LongTable
    label="Placings"
    items={placings}
    found={placings.findIndex(({ entrant }) => entrant.id === desk.found?.id)}
  >
    {#snippet head()}
      <th scope="col">Place</th>
      <th scope="col">Team</th>
      <th scope="col" class="number">Seed</th>
      <th scope="col" class="number">Won</th>
      <th scope="col" class="number">Lost</th>
      {#if bracket}<th scope="col">Reached</th>{/if}
    {/snippet}
    {#snippet cells({ place, entrant, wins, losses, reached, withdrawn }, row)}
      {const medal = $derived(desk.next ? undefined : MEDALS[place - 1])}
      {const shared = $derived([row - 1, row + 1].some((near) => placings[near]?.place === place))}
      <td>
        <span class={['place numerals', { medal }]} style:background={medal}>
          {shared ? '=' : ''}{ordinal(place)}
        </span>
      </td>
      <TeamCell {entrant} {withdrawn} onopen={(id) => (desk.team = id)} />
      <td class="number soft">{entrant.region} {entrant.line}</td>
      <td class="number">{wins}</td>
      <td class="number">{losses}</td>
      {#if bracket}<td class="soft">{reached?.name}</td>{/if}
    {/snippet}
  </LongTable>
</Leaf>

<style>
  .place {
    display: inline-block;
    min-width: 2.8em;
    padding: 0 0.4em;
    border-radius: 1em;
    font-size: 1.1em;
    text-align: center;
  }
  .medal {
    color: var(--board);
  }
</style>
