<!-- @component The controls for one handicap. Its fine settings are folded away unless in use. -->
<script lang="ts">
  import { coarseFieldsOf, fineFieldsOf } from '../../../src-shared/handicap/variations';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Disclosure from '../../ui/Disclosure.svelte';
  import SettingsForm from '../pickers/SettingsForm.svelte';

  interface Props {
    /** Whose it is, for screen readers: "Home", "Everyone’s". */
    owner: string;
    sport: Sport;
    value: Settings;
    hints?: boolean;
    onchange: (handicap: Settings) => void;
  }

  const { owner, sport, value, hints = true, onchange }: Props = $props();
  const fine = $derived(fineFieldsOf(sport));
  const inUse = $derived(fine.some(({ key }) => value[key]));
  let open = $state(false);

  // It never closes by itself, which would take the focus away with it.
  $effect.pre(() => {
    if (inUse) open = true;
  });
</script>

<SettingsForm
  label="{owner} handicap"
  spec={{ ...sport.handicap, fields: coarseFieldsOf(sport) }}
  {value}
  {hints}
  {onchange}
/>
{#if fine.length > 0}
  <Disclosure label="Finer steps" bind:open>
    <SettingsForm
      label="{owner} finer steps"
      spec={{ ...sport.handicap, fields: fine }}
      {value}
      {onchange}
    />
  </Disclosure>
{/if}
