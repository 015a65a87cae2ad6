<!-- @component What can be done with a match that is over. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Printer from '@lucide/svelte/icons/printer';
  import Rewind from '@lucide/svelte/icons/rewind';
  import { hasNoDice } from '../../../../src-shared/match/match';
  import { runCommand } from '../../../state/commands';
  import { actOnKey } from '../../../state/play-keys';
  import Button from '../../../ui/Button.svelte';
  import Tag from '../../../ui/Tag.svelte';
  import type { MatchContext } from '../session/match-context';
  import type { MatchSession } from '../session/match-session.svelte';

  const { session, context }: { session: MatchSession; context: MatchContext } = $props();
  const { upset, onward } = $derived(context.ending(session.match));
</script>

<!-- The key is N and not Space, so that one roll too many does not skip the final score. -->
<svelte:document onkeydown={(event) => actOnKey(event, (key) => key === 'N' && onward.go)} />

{#if upset}<Tag tone="accent">Upset!</Tag>{/if}
{#if !hasNoDice(session.match)}
  <Button icon={Rewind} onclick={() => session.look(0)}>Replay roll by roll</Button>
{/if}
<Button icon={Printer} onclick={() => runCommand('print')}>Print box score</Button>
<Button look="primary" size="large" icon={ArrowRight} key="N" onclick={onward.go}>
  {onward.label}
</Button>
