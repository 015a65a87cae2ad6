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

  const CSV_CHOICES = [
    { value: 'commas', label: 'Commas, with a decimal point' },
    { value: 'semicolons', label: 'Semicolons, with a decimal comma' },
    { value: 'semicolons-point', label: 'Semicolons, with a decimal point' },
  ] as const;
  const usual = csvStyleFor(bridge.locale) === 'commas' ? 'commas' : 'semicolons';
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
    options={[{ value: null, label: `As the region (${usual})` }, ...CSV_CHOICES]}
    bind:value={preferences.csv}
  />
  {#snippet actions()}<Button look="primary" type="submit">Done</Button>{/snippet}
</Dialog>
