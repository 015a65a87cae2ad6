<script lang="ts">
  import SportPicker from '../../parts/pickers/SportPicker.svelte';
  import { stillOffered } from '../../state/sports';
  import Screen from '../../ui/Screen.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import DesignerPanel from './DesignerPanel.svelte';
  import PresetList from './PresetList.svelte';
  import { view } from './view.svelte';

  const TABS = [
    { value: 'saved', label: 'Saved handicaps' },
    { value: 'designer', label: 'Designer' },
  ] as const;

  const sport = $derived(stillOffered(view.sport));
</script>

<Screen title="Handicaps" subtitle="Tilt a game by just as much as you mean to.">
  <SportPicker value={sport} hideLabel onchange={({ id }) => (view.sport = id)} />
  <Tabs label="Handicaps" options={TABS} bind:value={view.tab}>
    {#key sport}
      {#if view.tab === 'saved'}<PresetList {sport} />{:else}<DesignerPanel {sport} />{/if}
    {/key}
  </Tabs>
</Screen>
