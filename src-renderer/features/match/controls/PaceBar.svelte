<!-- @component Where the dice come from, and how fast the match goes. -->
<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { preferences } from '../../../state/preferences.svelte';
  import Button from '../../../ui/Button.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import type { MatchSession } from '../session/match-session.svelte';

  const { session }: { session: MatchSession } = $props();
  const { sport, timeline, match } = $derived(session);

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
      run: () => session.skip(stretch),
    })),
  );
  const live = $derived(session.cursor === null);
</script>

<div class="row">
  {#if live}
    <Segmented
      label="Dice"
      hideLabel
      look="small"
      options={sources}
      bind:value={preferences.dice}
      onchange={() => session.pause()}
    />
  {/if}
  <span class="grow"></span>
  {#if session.watching}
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
    icon={session.watching ? Pause : Play}
    key="W"
    onclick={() => session.toggleWatching()}
  >
    {session.watching ? 'Pause' : 'Watch'}
  </Button>
  {#if live}
    {#if !session.watching}<Menu size="small" text="Skip" items={skips} />{/if}
    <Button size="small" icon={FastForward} key="F" onclick={() => session.skip()}>Finish</Button>
  {/if}
</div>
