<!-- @component After the final: the odds before the first match, beside what happened. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { TitleOdds } from '../../../../src-shared/odds/title';
  import LongTable from '../../../parts/standings/LongTable.svelte';
  import TeamCell from '../../../parts/standings/TeamCell.svelte';
  import { formatTitleChance } from '../../../parts/title-odds/title-odds-words';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import { outcomeRows } from './title-odds-rows';
  import TitleOddsBar from './TitleOddsBar.svelte';

  const { controller, before }: { controller: TournamentController; before: TitleOdds } = $props();
  const rows = $derived(outcomeRows(controller.tournament, before));
  const rounds = $derived(before.rounds.length > 0);
</script>

<LongTable
  label="Title odds"
  items={rows}
  found={rows.findIndex(({ entrant }) => entrant.id === controller.found?.id)}
>
  {#snippet head()}
    <th scope="col" class="number">Seed</th>
    <th scope="col">Team</th>
    <th scope="col">Title odds at the start</th>
    <th scope="col">What happened</th>
    {#if rounds}<th scope="col" class="number">Chance of going so far</th>{/if}
  {/snippet}
  {#snippet cells({ entrant, title, champion, happened, soFar })}
    <td class="number soft">{entrant.region} {entrant.line}</td>
    <TeamCell {entrant} onopen={(id) => (controller.team = id)} />
    <td><TitleOddsBar chance={title} text={formatTitleChance(before, title)} /></td>
    <td>
      <span class={{ champion }}>
        {#if champion}<Trophy size="1em" aria-hidden="true" />{/if}{happened}
      </span>
    </td>
    {#if rounds}
      <td class="number">{soFar === null ? '–' : formatTitleChance(before, soFar)}</td>
    {/if}
  {/snippet}
</LongTable>

<style>
  .champion {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    padding: 0 0.6em;
    border-radius: 1em;
    background: var(--lamp);
    color: var(--board);
    font-weight: 700;
  }
</style>
