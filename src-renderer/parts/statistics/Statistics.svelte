<!-- @component The statistics of a tournament or a season. It fills the height left to it. -->
<script lang="ts">
  import { likeTournaments } from '../../../src-shared/records/statistics/rows';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { sports } from '../../state/sports';
  import Select from '../../ui/Select.svelte';
  import Empty from '../dice/Empty.svelte';
  import { choicesFor } from './choices.svelte';
  import StatisticsViews from './StatisticsViews.svelte';

  interface Props {
    /** In order of play. */
    tournaments: readonly Tournament[];
    /** What saved files and copied tables are called. By default, the first tournament's name. */
    name?: string;
    /** The id of a team to pick out. */
    found?: string;
  }

  const { tournaments, name, found }: Props = $props();
  /** It stays the same as a season gains tournaments. */
  const subject = $derived(`${tournaments[0]?.id} ${name}`);
  const choices = $derived(choicesFor(subject));
  const games = $derived(
    likeTournaments(tournaments, sports).filter((game) =>
      game.tournaments.some(({ journal }) => journal.state.started),
    ),
  );
  const game = $derived(games.find(({ key }) => key === choices.game) ?? games[0]);
</script>

{#if game}
  <StatisticsViews {game} {choices} {found} name={name ?? tournaments[0]?.name ?? ''}>
    {#if games.length > 1}
      <Select
        label="Game"
        hideLabel
        value={game.key}
        options={games.map(({ key, name: label }) => ({ value: key, label }))}
        onchange={(key) => (choices.game = key)}
      />
    {/if}
  </StatisticsViews>
{:else}
  <Empty title="No statistics yet">
    Records, averages, streaks and leaders appear here with the first result.
  </Empty>
{/if}
