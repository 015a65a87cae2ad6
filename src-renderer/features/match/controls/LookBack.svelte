<!-- @component Moves through the rolls already made, changing nothing. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { formatCount } from '../../../../src-shared/base/words';
  import { actOnKey } from '../../../state/play-keys';
  import Button from '../../../ui/Button.svelte';
  import type { MatchSession } from '../session/match-session.svelte';

  const { session, place }: { session: MatchSession; place: number } = $props();
  const length = $derived(session.timeline.steps.length);
  const next = (): void => session.step();
</script>

<svelte:document onkeydown={(event) => actOnKey(event, (key) => key === 'Space' && next)} />

<Button icon={ChevronLeft} label="Step back" data-twice onclick={() => session.look(place - 1)} />
<input
  class="grow"
  type="range"
  aria-label="Place in the match"
  max={length}
  value={place}
  oninput={(event) => session.look(event.currentTarget.valueAsNumber)}
/>
<span class="soft small">{formatCount(place)} of {formatCount(length)}</span>
<Button look="primary" icon={ChevronRight} key="Space" data-twice onclick={next}>Step on</Button>
<Button key="End" onclick={() => session.look(length)}>
  {session.match.outcome ? 'Final score' : 'Back to the game'}
</Button>

<style>
  input {
    height: 0.4rem;
    border-radius: 1rem;
    background: var(--line-strong);
    appearance: none;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    width: 1.2rem;
    height: 1.2rem;
    border-radius: 0.3rem;
    background: var(--accent);
    appearance: none;
  }
</style>
