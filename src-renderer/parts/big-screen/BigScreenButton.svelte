<script lang="ts">
  import Minimize from '@lucide/svelte/icons/minimize';
  import Tv from '@lucide/svelte/icons/tv';
  import { bigScreen } from '../../state/big-screen.svelte';
  import { actOnKey } from '../../state/play-keys';
  import Button from '../../ui/Button.svelte';

  const toggle = (): void => bigScreen.set(!bigScreen.on);
  const toggles = (key: string): boolean => key === 'B' || (key === 'Escape' && bigScreen.on);
</script>

<svelte:window onkeydown={(event) => actOnKey(event, (key) => toggles(key) && toggle)} />

<Button
  look="quiet"
  icon={bigScreen.on ? Minimize : Tv}
  label={bigScreen.on ? 'Leave the big screen' : 'Big screen'}
  onclick={toggle}
/>
