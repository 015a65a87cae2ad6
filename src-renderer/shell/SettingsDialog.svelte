<script lang="ts">
  import { preferences } from '../state/preferences.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Switch from '../ui/Switch.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const THEMES = [
    { value: 'system', label: 'As the system' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ] as const;
</script>

<Dialog title="Settings" width={26} {onclose} onsubmit={onclose}>
  <Segmented label="Theme" options={THEMES} bind:value={preferences.theme} />
  <Switch label="Dice sounds" bind:checked={preferences.sound} />
  <Switch
    label="Show win chances"
    hint="Turn it off if you like suspense."
    bind:checked={preferences.showOdds}
  />
  {#snippet actions()}<Button look="primary" type="submit">Done</Button>{/snippet}
</Dialog>
