<!-- @component Who leads in each thing that the game's box score counts. -->
<script lang="ts">
  import type { CsvStyle } from '../../../src-shared/files/csv/csv-style';
  import { makeLeadersCsv } from '../../../src-shared/files/csv/statistics-csv';
  import {
    LEADER_ORDERS,
    leaderBoards,
    leadersNote,
  } from '../../../src-shared/records/statistics/leaders';
  import type { Badge } from '../../../src-shared/teams/team';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import Notice from '../../ui/Notice.svelte';
  import Progress from '../../ui/Progress.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import Select from '../../ui/Select.svelte';
  import Empty from '../dice/Empty.svelte';
  import { matchingIn } from '../teams/roster';
  import type { StatisticsChoices } from './choices.svelte';
  import { CountsJob } from './counts-job.svelte';
  import LeaderCard from './LeaderCard.svelte';
  import { leadersText } from './text-tables';
  import ViewFrame from './ViewFrame.svelte';

  interface Props {
    tournaments: readonly Tournament[];
    teams: readonly Badge[];
    title: string;
    choices: StatisticsChoices;
    found?: string;
  }

  const { tournaments, teams, title, choices, found }: Props = $props();

  const job = new CountsJob(() => tournaments);
  const all = $derived(job.totals ? leaderBoards(job.totals, teams, choices.leaderOrder) : []);
  const boards = $derived(
    all.map((board) => ({
      ...board,
      lines: matchingIn(board.lines, choices.query, ({ item }) => item.team),
    })),
  );
  /** Boards that fit side by side have room for more teams. */
  const places = $derived(boards.length > 3 ? 5 : 10);
  const exports = {
    csv: (style: CsvStyle) => makeLeadersCsv(boards, style),
    tables: () => leadersText(boards, places),
  };
</script>

<ViewFrame
  what="the leaders"
  fileName="{title} leaders"
  exports={boards.length > 0 ? exports : null}
  note={job.totals && boards.length > 0 ? leadersNote(job.totals, job.scored, all) : undefined}
>
  {#snippet tools()}
    <Select
      label="Rank by"
      hideLabel
      options={LEADER_ORDERS.map((value) => ({ value, label: value.label }))}
      bind:value={choices.leaderOrder}
    />
  {/snippet}
  {#if job.failure}
    <Notice tone="bad">{job.failure}</Notice>
  {:else if !job.totals}
    <div class="waiting"><Progress label="Counting the dice" value={job.progress} /></div>
  {:else if boards.length === 0}
    <Empty title="Nothing to count yet">
      Leaders come from the dice of each match. A score that was typed in has none.
    </Empty>
  {:else}
    <Scroller label="Leaders">
      <div class="boards">
        {#each boards as board (board.key)}<LeaderCard {board} {places} {found} />{/each}
      </div>
    </Scroller>
  {/if}
</ViewFrame>

<style>
  .waiting {
    width: 24rem;
    margin: auto;
  }
  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(24rem, 26%), 1fr));
    gap: var(--space-3);
    padding-bottom: var(--space-1);
  }
</style>
