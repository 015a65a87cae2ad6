<!-- @component Narrows the Teams screen to a season, a tournament or one of their tables. -->
<script lang="ts">
  import ScopePicker from '../../parts/statistics/ScopePicker.svelte';
  import Select from '../../ui/Select.svelte';
  import type { TeamFilter } from './team-filter.svelte';

  const { filter }: { filter: TeamFilter } = $props();
</script>

<div class="row">
  <ScopePicker
    everything="All teams"
    options={filter.options}
    value={filter.within}
    onchange={(scope) => filter.choose(scope)}
  />
  {#if filter.tables.length > 1}
    <div class="table-choice">
      <Select
        label="Conference or group"
        hideLabel
        options={[
          { value: '', label: 'All its teams' },
          ...filter.tables.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        bind:value={filter.table}
      />
    </div>
  {/if}
</div>

<style>
  .table-choice {
    width: 15rem;
  }
</style>
