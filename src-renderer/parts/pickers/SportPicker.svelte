<!-- @component The built-in sports and one's own games. Many of one's own fold into a list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { sports } from '../../state/sports';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import { sportOptions } from './sport-options';

  interface Props {
    value: Sport;
    /** Unless this says otherwise, every sport on offer that has dice. */
    among?: readonly Sport[];
    look?: 'strip' | 'cards' | 'list';
    hideLabel?: boolean;
    onchange: (sport: Sport) => void;
    /** Goes beside the list of one's own games. */
    children?: Snippet;
  }

  const { value, among, look = 'strip', hideLabel, onchange, children }: Props = $props();
  const offered = $derived(among ?? sports.all.filter(({ scoresOnly }) => !scoresOnly));
  const { inView, inList } = $derived(
    sportOptions(sports, offered.some(({ id }) => id === value.id) ? offered : [...offered, value]),
  );
  const listed = $derived(inList.some((option) => option.value === value.id));

  const pick = (id: string): void => onchange(sports.get(id));
</script>

{#if look === 'list'}
  <Select
    label="Sport"
    {hideLabel}
    value={value.id}
    options={[...inView, ...inList]}
    onchange={pick}
  />
{:else}
  <div class={['picker', look]}>
    {#if inView.length > 0}
      <Segmented
        label="Sport"
        {hideLabel}
        {look}
        value={value.id}
        options={inView}
        onchange={pick}
      />
    {/if}
    {#if look === 'cards'}<p class="soft small">{value.tagline}</p>{/if}
    {#if inList.length > 0 || children}
      <div class="row wrap">
        {#if inList.length > 0}
          <div class={['own', { chosen: listed }]}>
            <Select
              label="Your games"
              hideLabel
              value={listed ? value.id : ''}
              options={[{ value: '', label: 'Your games…', disabled: true }, ...inList]}
              onchange={pick}
            />
          </div>
        {/if}
        {@render children?.()}
      </div>
    {/if}
  </div>
{/if}

<style>
  .picker {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
  .picker.cards {
    flex-flow: column nowrap;
    align-items: stretch;
  }
  .own {
    width: 13rem;
    font-weight: 600;
  }
  .chosen :global(select) {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    background-color: var(--accent-soft);
  }
</style>
