<script lang="ts">
  import { csvStyleFor } from '../../src-shared/files/csv/csv-style';
  import { bridge } from '../state/bridge';
  import { preferences } from '../state/preferences.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const THEMES = [
    { value: 'system', label: 'As the system' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ] as const;

  const CSV_LABELS = {
    commas: 'Commas, and 1.5',
    semicolons: 'Semicolons, and 1,5',
    'semicolons-point': 'Semicolons, and 1.5',
  } as const;
  const CSV_OPTIONS = [
    {
      value: null,
      label: `As the region: ${CSV_LABELS[csvStyleFor(bridge.locale)].toLowerCase()}`,
    },
    ...(['commas', 'semicolons', 'semicolons-point'] as const).map((value) => ({
      value,
      label: CSV_LABELS[value],
    })),
  ];
</script>

<Dialog title="Settings" width={26} {onclose} onsubmit={onclose}>
  <Segmented label="Theme" options={THEMES} bind:value={preferences.theme} />
  <Switch label="Dice sounds" bind:checked={preferences.sound} />
  <Switch
    label="Show win chances"
    hint="Turn it off if you like suspense."
    bind:checked={preferences.showOdds}
  />
  <Select
    label="CSV files"
    hint="Change it if your spreadsheet shows everything in one column."
    options={CSV_OPTIONS}
    bind:value={preferences.csv}
  />
  {#snippet actions()}<Button look="primary" type="submit">Done</Button>{/snippet}
</Dialog>
