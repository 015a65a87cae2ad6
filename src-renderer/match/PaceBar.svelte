<!-- @component Where the dice come from, and how fast the match goes. -->
<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { preferences } from '../app/preferences.svelte';
  import Button from '../ui/Button.svelte';
  import Menu from '../ui/Menu.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import type { Sitting } from './sitting.svelte';

  const { sitting }: { sitting: Sitting } = $props();
  const { sport, timeline, match } = $derived(sitting);

  const SPEEDS = [
    { value: 'slow', label: 'Slow' },
    { value: 'steady', label: 'Steady' },
    { value: 'fast', label: 'Fast' },
  ] as const;

  const shortcut = $derived(sport.shortcut(sport.start(match.terms))?.kind);
  const sources = $derived([
    { value: 'screen' as const, label: 'On screen' },
    { value: 'real' as const, label: 'Real dice' },
    ...(shortcut
      ? [{ value: 'shortcut' as const, label: shortcut === 'total' ? 'Totals' : 'Points' }]
      : []),
  ]);
  const skips = $derived(
    sport.stretches(timeline.state).map(({ label }, stretch) => ({
      label: `To the end of the ${label}`,
      run: () => sitting.skip(stretch),
    })),
  );
  const live = $derived(sitting.cursor === null);
</script>

<div class="row">
  {#if live}
    <Segmented
      label="Dice"
      hideLabel
      look="small"
      options={sources}
      bind:value={preferences.dice}
      onchange={() => sitting.pause()}
    />
  {/if}
  <span class="grow"></span>
  {#if sitting.watching}
    <Segmented
      label="Speed"
      hideLabel
      look="small"
      options={SPEEDS}
      bind:value={preferences.speed}
    />
  {/if}
  <Button
    size="small"
    icon={sitting.watching ? Pause : Play}
    key="W"
    onclick={() => sitting.toggleWatching()}
  >
    {sitting.watching ? 'Pause' : 'Watch'}
  </Button>
  {#if live}
    {#if !sitting.watching}<Menu size="small" text="Skip" items={skips} />{/if}
    <Button size="small" icon={FastForward} key="F" onclick={() => sitting.skip()}>Finish</Button>
  {/if}
</div>
