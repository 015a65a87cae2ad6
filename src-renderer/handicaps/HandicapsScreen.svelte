<script lang="ts">
  import { sportById } from '../../src-shared/sports/list';
  import Screen from '../ui/Screen.svelte';
  import SportPicker from '../ui/SportPicker.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import DesignerDesk from './DesignerDesk.svelte';
  import PresetList from './PresetList.svelte';
  import { view } from './view.svelte';

  const TABS = [
    { value: 'saved', label: 'Saved handicaps' },
    { value: 'designer', label: 'Designer' },
  ] as const;

  const sport = $derived(sportById(view.sport));
</script>

<Screen title="Handicaps" subtitle="Tilt a game by just as much as you mean to.">
  <SportPicker value={sport} hideLabel onchange={({ id }) => (view.sport = id)} />
  <Tabs label="Handicaps" options={TABS} bind:value={view.tab}>
    {#key sport}
      {#if view.tab === 'saved'}<PresetList {sport} />{:else}<DesignerDesk {sport} />{/if}
    {/key}
  </Tabs>
</Screen>
