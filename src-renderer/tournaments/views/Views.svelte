<script lang="ts" module>
  type View = 'bracket' | 'tables' | 'cross' | 'schedule' | 'placings' | 'odds' | 'upsets';

  /** Coming back from a match, or from printing, finds the view that was left. */
  let left: { key: string; view: View } | null = null;
</script>

<script lang="ts">
  import { hasTables } from '../../../src-shared/tournament/format';
  import { geometryOf } from '../../../src-shared/tournament/view/geometry';
  import { preferences } from '../../app/preferences.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import type { Desk } from '../desk.svelte';
  import BracketView from '../drawing/BracketView.svelte';
  import CrossTable from './CrossTable.svelte';
  import FindTeam from './FindTeam.svelte';
  import Placings from './Placings.svelte';
  import Schedule from './Schedule.svelte';
  import TablesView from './TablesView.svelte';
  import TitleOdds from './TitleOdds.svelte';
  import Upsets from './Upsets.svelte';

  const { desk, start }: { desk: Desk; start?: number } = $props();
  const { tournament } = $derived(desk);
  const geometry = $derived(geometryOf(tournament));
  const tables = $derived(hasTables(tournament.format));

  const offered: [unknown, View, string][] = $derived([
    [tables, 'tables', tournament.format.groups > 1 ? 'Groups' : 'Table'],
    [geometry, 'bracket', 'Bracket'],
    [tables, 'cross', 'Cross-table'],
    [true, 'schedule', 'Schedule'],
    [true, 'placings', 'Placings'],
    [preferences.showOdds, 'odds', 'Title odds'],
    [true, 'upsets', 'Upsets'],
  ]);
  const options = $derived(
    offered.filter(([on]) => on).map(([, value, label]) => ({ value, label })),
  );

  /** The view follows play from the tables into the bracket. */
  const natural: View = $derived(
    !geometry || (tables && desk.next?.stage.kind === 'tables') ? 'tables' : 'bracket',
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
    <FindTeam {desk} onfound={() => ['upsets', 'cross'].includes(view) && choose(natural)} />
  {/snippet}
  {#if view === 'bracket' && geometry}<BracketView {desk} {geometry} {start} />
  {:else if view === 'tables'}<TablesView {desk} />
  {:else if view === 'cross'}<CrossTable {desk} />
  {:else if view === 'schedule'}<Schedule {desk} />
  {:else if view === 'placings'}<Placings {desk} />
  {:else if view === 'odds'}<TitleOdds {desk} />
  {:else}<Upsets {desk} />{/if}
</Tabs>
