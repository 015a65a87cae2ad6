<script lang="ts" module>
  type View =
    'bracket' | 'tables' | 'cross' | 'schedule' | 'placings' | 'statistics' | 'odds' | 'upsets';

  /** The view last chosen, which is shown again after a match or printing. */
  let left: { key: string; view: View } | null = null;
</script>

<script lang="ts">
  import { hasTables } from '../../../../src-shared/tournament/setup/format';
  import { geometryOf } from '../../../../src-shared/tournament/view/geometry';
  import { hasOdds } from '../../../../src-shared/tournament/view/has-odds';
  import Celebration from '../../../parts/celebration/Celebration.svelte';
  import { titleMoment } from '../../../parts/celebration/moment';
  import { showsOdds } from '../../../parts/tournament-words/shows-odds';
  import Tabs from '../../../ui/Tabs.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import BracketView from './BracketView.svelte';
  import CrossTable from './CrossTable.svelte';
  import FindTeam from './FindTeam.svelte';
  import Placings from './Placings.svelte';
  import Schedule from './Schedule.svelte';
  import TablesView from './TablesView.svelte';
  import TitleOdds from './TitleOdds.svelte';
  import Upsets from './Upsets.svelte';

  const { controller, start }: { controller: TournamentController; start?: number } = $props();
  const { tournament } = $derived(controller);
  const geometry = $derived(geometryOf(tournament));
  const tables = $derived(hasTables(tournament.format));

  const offered: [unknown, View, string][] = $derived([
    [tables, 'tables', tournament.format.groups > 1 ? 'Groups' : 'Table'],
    [geometry, 'bracket', 'Bracket'],
    [tables, 'cross', 'Cross-table'],
    [true, 'schedule', 'Schedule'],
    [true, 'placings', 'Placings'],
    [true, 'statistics', 'Statistics'],
    [showsOdds(tournament), 'odds', 'Title odds'],
    [hasOdds(tournament), 'upsets', 'Upsets'],
  ]);
  const options = $derived(
    offered.filter(([on]) => on).map(([, value, label]) => ({ value, label })),
  );

  /** The view follows play from the tables into the bracket. */
  const natural: View = $derived(
    !geometry || (tables && controller.next?.stage.kind === 'tables') ? 'tables' : 'bracket',
  );
  const key = $derived(`${tournament.id} ${natural}`);
  let chosen = $derived(left?.key === key ? left.view : natural);
  const view = $derived(options.some(({ value }) => value === chosen) ? chosen : natural);

  function choose(next: View): void {
    chosen = next;
    left = { key, view: next };
  }
</script>

<Tabs label="Views" value={view} {options} onchange={choose}>
  {#snippet aside()}
    <FindTeam {controller} onfound={() => ['upsets', 'cross'].includes(view) && choose(natural)} />
  {/snippet}
  {#if view === 'bracket' && geometry}<BracketView {controller} {geometry} {start} />
  {:else if view === 'tables'}<TablesView {controller} />
  {:else if view === 'cross'}<CrossTable {controller} />
  {:else if view === 'schedule'}<Schedule {controller} />
  {:else if view === 'placings'}<Placings {controller} />
  {:else if view === 'statistics'}
    {#await import('../../../parts/statistics/Statistics.svelte') then { default: Statistics }}
      <Statistics tournaments={[tournament]} found={controller.found?.id} />
    {/await}
  {:else if view === 'odds'}<TitleOdds {controller} />
  {:else}<Upsets {controller} />{/if}
</Tabs>

<!-- A long simulation has a dialog in the way, so the celebration waits for it. -->
<Celebration moment={controller.simulation.busy ? null : titleMoment(tournament)} />
