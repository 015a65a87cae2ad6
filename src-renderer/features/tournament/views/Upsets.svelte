<script lang="ts">
  import { counted, formatChance, formatCount } from '../../../../src-shared/base/words';
  import { UPSET_BELOW } from '../../../../src-shared/match/upset';
  import { rankedUpsets, upsetTally } from '../../../../src-shared/odds/title-upsets';
  import type { Fixture } from '../../../../src-shared/tournament/view/fixture';
  import { describeFixture, placeOf } from '../../../../src-shared/tournament/view/meeting-words';
  import { progressOf } from '../../../../src-shared/tournament/view/progress';
  import { allowsDraws } from '../../../../src-shared/tournament/view/table-columns';
  import Empty from '../../../parts/dice/Empty.svelte';
  import LongTable from '../../../parts/standings/LongTable.svelte';
  import TeamMark from '../../../parts/teams/TeamMark.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import TableCard from './TableCard.svelte';

  const { controller }: { controller: TournamentController } = $props();
  const MOST = 500;
  const upsets = $derived(rankedUpsets(controller.tournament, MOST));

  const { possible, expected, actual } = $derived(upsetTally(controller.tournament));

  const aside = $derived(allowsDraws(controller.tournament) ? ', leaving draws aside' : '');
  const meaning = $derived(
    `An upset is a win by a side that had under ${formatChance(UPSET_BELOW)} before the match${aside}.`,
  );
  const tally = $derived(
    `Underdogs won ${formatCount(actual)} of ${counted(possible, 'match', 'matches')}, where the odds expected ${expected.toFixed(1)}.`,
  );
  const allClose = $derived(possible === 0 && progressOf(controller.tournament).played > 0);

  function seedsOf({ seats }: Fixture): string {
    const seedOf = (won: boolean): number[] =>
      seats.flatMap((seat) => (seat.kind === 'team' && seat.won === won ? seat.seed : []));
    return [...seedOf(true), ...seedOf(false)].join(' over ');
  }

  const longShot = (chance: number): string =>
    chance > 0 ? `1 in ${formatCount(Math.round(1 / chance))}` : '';
</script>

{#if upsets.length === 0}
  <Empty title={controller.next ? 'No upsets yet' : 'No upsets'}>
    {meaning}
    {#if possible > 0}{tally}{:else if allClose}No match played had such an underdog.{/if}
  </Empty>
{:else}
  <TableCard note="{tally} {meaning}{actual > MOST ? ` These are the ${MOST} least likely.` : ''}">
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
          <button type="button" class="row" onclick={() => (controller.opened = fixture.key)}>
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
  </TableCard>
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
