<!-- @component What being at home is worth: nothing, the book's advantage, or so many points. -->
<script lang="ts">
  import { ok } from '../../../src-shared/base/result';
  import { betweenEquals } from '../../../src-shared/handicap/examples';
  import {
    hasHomeAdvantage,
    isInTheBook,
    parseEdge,
    type HomeEdge,
  } from '../../../src-shared/handicap/home-edge';
  import {
    scaleUnder,
    withHomeEdge,
    type EdgedPolicy,
    type Policy,
  } from '../../../src-shared/handicap/policy';
  import { ratingUnit, usualEdge } from '../../../src-shared/handicap/rating-scale';
  import { formatChances } from '../../../src-shared/odds/chance-words';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Segmented from '../../ui/Segmented.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    sport: Sport;
    rules: Settings;
    value: EdgedPolicy;
    onchange: (policy: Policy) => void;
  }

  const { sport, rules, value, onchange }: Props = $props();
  type EdgeKind = 'none' | 'book' | 'size';

  const scale = $derived(scaleUnder(sport, value));
  const units = $derived(ratingUnit(sport, scale).many);
  const kind: EdgeKind = $derived(typeof value.edge === 'number' ? 'size' : (value.edge ?? 'none'));
  const { home, draw } = $derived(formatChances(betweenEquals(sport, rules, value).chances, 1));

  /** What was typed, and the edge that it left, so that "2," is not tidied while it is typed. */
  let typed = $state.raw<{ text: string; edge: HomeEdge | undefined } | null>(null);
  const text = $derived(typed && typed.edge === value.edge ? typed.text : String(value.edge));
  const read = $derived(text === '' ? ok(0) : parseEdge(text));

  function pick(next: EdgeKind): void {
    typed = null;
    const edges = { none: undefined, book: 'book', size: usualEdge(sport, scale) } as const;
    onchange(withHomeEdge(value, edges[next]));
  }

  function type(next: string): void {
    const size = next === '' ? ok(0) : parseEdge(next);
    typed = { text: next, edge: size.ok ? size.value : value.edge };
    if (size.ok) onchange(withHomeEdge(value, size.value));
  }
</script>

<div class="edge row wrap">
  <Segmented
    label="Home edge"
    hint="Between equals, Home wins {home}{draw ? ` and draws ${draw}` : ''}."
    options={[
      { value: 'none', label: 'None' },
      {
        value: 'book',
        label: isInTheBook(sport) ? 'The book’s' : 'The usual',
        disabled: !hasHomeAdvantage(sport),
      },
      { value: 'size', label: `So many ${scale === 'elo' ? 'points' : units}` },
    ] as const}
    bind:value={() => kind, pick}
  />
  {#if kind === 'size'}
    <div class="size">
      <TextField
        label="Edge, in {units}"
        inputmode="decimal"
        error={read.ok ? null : read.reason}
        bind:value={() => text, type}
      />
    </div>
  {/if}
</div>

<style>
  .edge {
    align-items: start;
    gap: var(--space-3) var(--space-4);
  }
  .size {
    flex: 1 1 8rem;
  }
  .size :global(input) {
    width: 7rem;
  }
</style>
