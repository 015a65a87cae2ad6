<script lang="ts">
  import Minimize from '@lucide/svelte/icons/minimize';
  import Tv from '@lucide/svelte/icons/tv';
  import { actOnKey } from '../match/keys';
  import Button from '../ui/Button.svelte';
  import { stage } from './stage.svelte';

  const toggle = (): void => stage.set(!stage.on);
  const toggles = (key: string): boolean => key === 'B' || (key === 'Escape' && stage.on);
</script>

<svelte:window onkeydown={(event) => actOnKey(event, (key) => toggles(key) && toggle)} />

<Button
  look="quiet"
  icon={stage.on ? Minimize : Tv}
  label={stage.on ? 'Leave the big screen' : 'Big screen'}
  onclick={toggle}
/>
