<script lang="ts">
  import { rankedUpsets } from '../../../src-shared/odds/title-upsets';
  import type { Fixture } from '../../../src-shared/tournament/view/fixture';
  import { formatChance, formatCount } from '../../../src-shared/words';
  import Empty from '../../ui/Empty.svelte';
  import TeamMark from '../../ui/TeamMark.svelte';
  import type { Desk } from '../desk.svelte';
  import { describeFixture, placeOf } from '../game-words';
  import Leaf from './Leaf.svelte';
  import LongTable from './LongTable.svelte';

  const { desk }: { desk: Desk } = $props();
  const MOST = 500;
  const upsets = $derived(rankedUpsets(desk.tournament, MOST));

  function seedsOf({ slots }: Fixture): string {
    const seeds = slots.flatMap((slot) => (slot.kind === 'team' ? slot.seed : []));
    return `${Math.max(...seeds)} over ${Math.min(...seeds)}`;
  }

  const longShot = (chance: number): string =>
    chance > 0 && chance < 0.4 ? `1 in ${formatCount(Math.round(1 / chance))}` : '';
</script>

{#if upsets.length === 0}
  <Empty title={desk.next ? 'No upsets yet' : 'No upsets'}>
    An upset is a win by the lower seed. They are ranked here, the least likely first.
  </Empty>
{:else}
  <Leaf
    note="{upsets.length === MOST
      ? `The ${MOST} greatest wins`
      : 'Wins'} by the lower seed, the least likely first."
  >
    <LongTable label="Upsets" items={upsets}>
      {#snippet head()}
        <th scope="col" class="number">Rank</th>
        <th scope="col">Result</th>
        <th scope="col">Seeds</th>
        <th scope="col">Round</th>
        <th scope="col" class="number">Winner’s chance</th>
      {/snippet}
      {#snippet cells({ fixture, chance }, rank)}
        <td class="number"><span class="numerals">{rank + 1}</span></td>
        <th scope="row" class="result">
          <button type="button" class="row" onclick={() => (desk.opened = fixture.index)}>
            {#if fixture.winner}<TeamMark team={fixture.winner} />{/if}
            <span class="truncate">{describeFixture(fixture)}</span>
          </button>
        </th>
        <td>{seedsOf(fixture)}</td>
        <td class="soft">{placeOf(fixture)}</td>
        <td class="number">
          <span class="soft small">{longShot(chance)}</span>
          <b class="numerals">{formatChance(chance, 1)}</b>
        </td>
      {/snippet}
    </LongTable>
  </Leaf>
{/if}

<style>
  .result {
    width: 100%;
    max-width: 0;
  }
  button {
    max-width: 100%;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 600;
  }
  button:hover {
    color: var(--accent);
  }
  .numerals {
    font-size: 1.15em;
  }
  b {
    display: inline-block;
    min-width: 3em;
  }
</style>
