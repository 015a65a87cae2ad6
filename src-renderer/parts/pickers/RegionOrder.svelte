<!-- @component Which regions meet. Choosing a region for a place swaps it with the one there. -->
<script lang="ts">
  import { at } from '../../../src-shared/base/arrays';
  import Select from '../../ui/Select.svelte';

  interface Props {
    /** From the top of the bracket. */
    value: readonly string[];
    onchange: (order: readonly string[]) => void;
  }

  const { value, onchange }: Props = $props();
  const options = $derived(value.toSorted().map((name) => ({ value: name, label: name })));

  function choose(place: number, name: string): void {
    onchange(value.with(value.indexOf(name), at(value, place)).with(place, name));
  }
</script>

<div class="pairs" role="group" aria-label="Which regions meet">
  {#each value as name, place (place)}
    {#if place % 2 === 1}<span class="soft">meets</span>{/if}
    <Select
      label="Region in place {place + 1}"
      hideLabel
      value={name}
      {options}
      onchange={(chosen) => choose(place, chosen)}
    />
  {/each}
  {#if value.length % 2 === 1}<span class="soft alone">has a bye</span>{/if}
</div>

<style>
  .pairs {
    display: grid;
    grid-template-columns: minmax(0, 1fr) max-content minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
  }
  .alone {
    grid-column: span 2;
  }
</style>
