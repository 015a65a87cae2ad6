<!-- @component What can be done with a match that is over. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Printer from '@lucide/svelte/icons/printer';
  import Rewind from '@lucide/svelte/icons/rewind';
  import { hasNoDice } from '../../src-shared/match/match';
  import { runCommand } from '../app/commands';
  import Button from '../ui/Button.svelte';
  import Tag from '../ui/Tag.svelte';
  import { actOnKey } from './keys';
  import type { Occasion } from './occasion';
  import type { Sitting } from './sitting.svelte';

  const { sitting, occasion }: { sitting: Sitting; occasion: Occasion } = $props();
  const { upset, onward } = $derived(occasion.ending(sitting.match));
</script>

<!-- Not Space: one roll too many would sweep the final score away. -->
<svelte:document onkeydown={(event) => actOnKey(event, (key) => key === 'N' && onward.go)} />

{#if upset}<Tag tone="accent">Upset!</Tag>{/if}
{#if !hasNoDice(sitting.match)}
  <Button icon={Rewind} onclick={() => sitting.look(0)}>Replay roll by roll</Button>
{/if}
<Button icon={Printer} onclick={() => runCommand('print')}>Print box score</Button>
<Button look="primary" size="large" icon={ArrowRight} key="N" onclick={onward.go}>
  {onward.label}
</Button>
