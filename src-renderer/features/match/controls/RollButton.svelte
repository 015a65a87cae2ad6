<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { counted } from '../../../../src-shared/base/words';
  import { actOnKey } from '../../../state/play-keys';
  import Button from '../../../ui/Button.svelte';
  import type { MatchSession } from '../session/match-session.svelte';

  const { session }: { session: MatchSession } = $props();
  const { prompt } = $derived(session);
  const roll = (): void => session.step();
</script>

<svelte:document onkeydown={(event) => actOnKey(event, (key) => key === 'Space' && roll)} />

<Button
  look={session.automatic ? 'plain' : 'primary'}
  size="large"
  icon={Dices}
  key="Space"
  onclick={roll}
>
  {prompt?.kind === 'dice'
    ? `Roll ${counted(prompt.count, 'die', 'dice')}`
    : 'Let the computer choose'}
</Button>
