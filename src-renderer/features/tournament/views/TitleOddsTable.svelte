<!-- @component The odds of a tournament that is not over. -->
<script lang="ts">
  import type { TitleOdds } from '../../../../src-shared/odds/title';
  import LongTable from '../../../parts/standings/LongTable.svelte';
  import TeamCell from '../../../parts/standings/TeamCell.svelte';
  import { formatTitleChance } from '../../../parts/title-odds/title-odds-words';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import { byChance, openRounds } from './title-odds-rows';
  import TitleOddsBar from './TitleOddsBar.svelte';

  interface Props {
    controller: TournamentController;
    odds: TitleOdds;
    /** The odds before the first match, once that is past. Null while they are being worked out. */
    before?: TitleOdds | null;
  }

  const { controller, odds, before }: Props = $props();
  const teams = $derived(byChance(odds));
  const open = $derived(openRounds(odds));
  const atStart = $derived(
    new Map(before?.teams.map(({ entrant, title }) => [entrant.key, title])),
  );
</script>

<LongTable
  label="Title odds"
  items={teams}
  found={teams.findIndex(({ entrant }) => entrant.id === controller.found?.id)}
>
  {#snippet head()}
    <th scope="col" class="number">Seed</th>
    <th scope="col">Team</th>
    {#if before !== undefined}<th scope="col" class="number">At the start</th>{/if}
    <th scope="col" class="title">Title</th>
    {#each open as { round } (round.id)}<th scope="col" class="number">{round.name}</th>{/each}
  {/snippet}
  {#snippet cells({ entrant, title, reach })}
    <td class="number soft">{entrant.region} {entrant.line}</td>
    <TeamCell {entrant} onopen={(id) => (controller.team = id)} />
    {#if before !== undefined}
      <td class="number soft">
        {before ? formatTitleChance(before, atStart.get(entrant.key) ?? 0) : '…'}
      </td>
    {/if}
    <td>
      <TitleOddsBar chance={title} text={title === 0 ? 'Out' : formatTitleChance(odds, title)} />
    </td>
    {#each open as { column } (column)}
      {const chance = $derived(reach[column] ?? 0)}
      <td class="number" style:--share="{Math.round(22 * chance)}%">
        {chance === 0 ? '–' : formatTitleChance(odds, chance)}
      </td>
    {/each}
  {/snippet}
</LongTable>

<style>
  td {
    background: color-mix(in srgb, var(--accent) var(--share, 0%), transparent);
  }
  th.title {
    padding-left: 2.6em;
  }
</style>
