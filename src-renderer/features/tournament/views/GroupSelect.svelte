<!-- @component Narrows the views to one group. -->
<script lang="ts">
  import Select from '../../../ui/Select.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  const { controller }: { controller: TournamentController } = $props();
  const options = $derived([
    { value: -1, label: 'All groups' },
    ...controller.plan.groups.map(({ section }, value) => ({ value, label: section.name })),
  ]);
</script>

{#if options.length > 2}
  <Select
    label="Group"
    hideLabel
    {options}
    value={controller.groupPlace}
    onchange={(place) => controller.chooseGroup(place)}
  />
{/if}
