<script lang="ts">
  import { sportById, SPORTS } from '../../src-shared/sports/list';
  import type { Sport } from '../../src-shared/sports/sport';
  import Segmented from './Segmented.svelte';
  import Select from './Select.svelte';

  interface Props {
    value: Sport;
    look?: 'strip' | 'cards' | 'list';
    hideLabel?: boolean;
    onchange: (sport: Sport) => void;
  }

  const { value, look = 'strip', hideLabel, onchange }: Props = $props();
  const control = $derived({
    label: 'Sport',
    hideLabel,
    value: value.id,
    options: SPORTS.map(({ id, shortName, tagline }) => ({
      value: id,
      label: shortName,
      hint: look === 'cards' ? tagline : undefined,
    })),
    onchange: (id: string) => onchange(sportById(id)),
  });
</script>

{#if look === 'list'}<Select {...control} />{:else}<Segmented {...control} {look} />{/if}
