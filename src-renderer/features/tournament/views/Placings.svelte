<script lang="ts">
  import { ordinal } from '../../../../src-shared/base/words';
  import { placingsOf } from '../../../../src-shared/tournament/view/placings';
  import { allowsDraws } from '../../../../src-shared/tournament/view/table-columns';
  import LongTable from '../../../parts/standings/LongTable.svelte';
  import TeamCell from '../../../parts/standings/TeamCell.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import TableCard from './TableCard.svelte';

  const { controller }: { controller: TournamentController } = $props();
  const placings = $derived(placingsOf(controller.tournament));
  const bracket = $derived(placings.some(({ reached }) => reached));
  const drawable = $derived(allowsDraws(controller.tournament));
  const note = $derived(
    [
      controller.next ? 'As things stand.' : 'Final placings.',
      bracket &&
        controller.tournament.format.bestOf.some((meetings) => meetings > 1) &&
        'Each game of a series counts.',
      `Choose a team to see its matches${controller.next ? ', rename it or withdraw it' : ' or rename it'}.`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  const MEDALS = ['#ffc24b', '#cfd2d6', '#dfa673'];
</script>

<TableCard {note}>
  <LongTable
    label="Placings"
    items={placings}
    found={placings.findIndex(({ entrant }) => entrant.id === controller.found?.id)}
  >
    {#snippet head()}
      <th scope="col">Place</th>
      <th scope="col">Team</th>
      <th scope="col" class="number">Seed</th>
      <th scope="col" class="number">Won</th>
      {#if drawable}<th scope="col" class="number">Drawn</th>{/if}
      <th scope="col" class="number">Lost</th>
      {#if bracket}<th scope="col">Reached</th>{/if}
    {/snippet}
    {#snippet cells({ place, entrant, wins, draws, losses, reached, withdrawn }, row)}
      {const medal = $derived(controller.next ? undefined : MEDALS[place - 1])}
      {const shared = $derived([row - 1, row + 1].some((near) => placings[near]?.place === place))}
      <td>
        <span class={['place numerals', { medal }]} style:background={medal}>
          {shared ? '=' : ''}{ordinal(place)}
        </span>
      </td>
      <TeamCell {entrant} {withdrawn} onopen={(id) => (controller.team = id)} />
      <td class="number soft">{entrant.region} {entrant.line}</td>
      <td class="number">{wins}</td>
      {#if drawable}<td class="number">{draws}</td>{/if}
      <td class="number">{losses}</td>
      {#if bracket}<td class="soft">{reached?.name}</td>{/if}
    {/snippet}
  </LongTable>
</TableCard>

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
