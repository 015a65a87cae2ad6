<!-- @component The commentary, latest first. -->
<script lang="ts">
  import { SIDE_LABELS } from '../../src-shared/side';
  import { formatCount } from '../../src-shared/words';
  import Button from '../ui/Button.svelte';
  import Scroller from '../ui/Scroller.svelte';
  import type { Sitting } from './sitting.svelte';

  const { sitting }: { sitting: Sitting } = $props();
  const { sport, shown, names, match } = $derived(sitting);

  const PAGE = 60;
  let wanted = $state(PAGE);
  const recent = $derived(shown.steps.slice(-wanted).toReversed());
  const earlier = $derived(shown.steps.length - recent.length);
</script>

<Scroller label="Commentary">
  <ol class="plain-list">
    {#each recent as step (step)}
      {const line = $derived(sport.commentary(step, names))}
      {const side = $derived(
        step.entry.kind === 'point'
          ? step.entry.winner
          : (sport.prompt(step.before)?.side ?? 'home'),
      )}
      {#if line}
        <li style:border-color={match.teams[side].colour} title={SIDE_LABELS[side]}>{line}</li>
      {/if}
    {/each}
  </ol>
  {#if shown.steps.every(({ entry }) => entry.kind === 'choice')}<p class="soft">
      Each roll is told here as it falls.
    </p>{/if}
  {#if earlier > 0}
    <Button size="small" look="quiet" onclick={() => (wanted *= 4)}>
      Show earlier ({formatCount(earlier)})
    </Button>
  {/if}
</Scroller>

<style>
  li {
    margin-bottom: var(--space-2);
    padding-left: var(--space-2);
    border-left: 3px solid;
    color: var(--ink-soft);
    font-size: var(--text-s);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  li:first-child {
    color: var(--ink);
    font-size: 1rem;
    font-weight: 600;
  }
</style>
