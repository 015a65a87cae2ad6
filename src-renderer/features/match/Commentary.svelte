<!-- @component The commentary, latest first. -->
<script lang="ts">
  import { formatCount } from '../../../src-shared/base/words';
  import { preferences } from '../../state/preferences.svelte';
  import Button from '../../ui/Button.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import RollDice from './RollDice.svelte';
  import { isTypedRoll } from './session/correction';
  import type { MatchSession } from './session/match-session.svelte';

  const { session }: { session: MatchSession } = $props();
  const { sport, shown, names, teams } = $derived(session);

  const PAGE = 60;
  let wanted = $state(PAGE);
  const recent = $derived(shown.steps.slice(-wanted).toReversed());
  const earlier = $derived(shown.steps.length - recent.length);
</script>

<Scroller label="Commentary">
  <ol class="plain-list">
    {#each recent as step, back (step)}
      {const place = $derived(shown.steps.length - 1 - back)}
      {const prompt = $derived(sport.prompt(step.before))}
      {const line = $derived(sport.commentary(step, names))}
      {const side = $derived(
        step.entry.kind === 'point' ? step.entry.winner : (prompt?.side ?? 'home'),
      )}
      {const typed = $derived(isTypedRoll(session, place, preferences.dice !== 'screen'))}
      {#if line || typed}
        <li style:border-color={teams[side].colour} title={teams[side].name}>
          {#if typed && step.entry.kind === 'dice' && prompt?.kind === 'dice'}
            {const coloured = $derived(prompt.coloured ?? 0)}
            <RollDice
              {session}
              step={place}
              dice={step.entry.dice.map((face, n) => ({ face, coloured: n < coloured }))}
            />
          {/if}
          {line}
        </li>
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
    --die: 1.6rem;
    display: grid;
    justify-items: start;
    gap: 2px;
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
