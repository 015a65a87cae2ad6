<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { counted } from '../../src-shared/words';
  import Button from '../ui/Button.svelte';
  import { actOnKey } from './keys';
  import type { Sitting } from './sitting.svelte';

  const { sitting }: { sitting: Sitting } = $props();
  const { prompt } = $derived(sitting);
  const roll = (): void => sitting.step();
</script>

<svelte:document onkeydown={(event) => actOnKey(event, (key) => key === 'Space' && roll)} />

<Button
  look={sitting.automatic ? 'plain' : 'primary'}
  size="large"
  icon={Dices}
  key="Space"
  onclick={roll}
>
  {prompt?.kind === 'dice'
    ? `Roll ${counted(prompt.count, 'die', 'dice')}`
    : 'Let the computer choose'}
</Button>
