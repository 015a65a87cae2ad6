<!-- @component One of the designer's answers. Its children are the buttons that act on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SIDES, type PerSide } from '../../../src-shared/base/side';
  import { counted } from '../../../src-shared/base/words';
  import { formatChances } from '../../../src-shared/odds/chance-words';
  import type { Proposal } from '../../../src-shared/odds/shortlist';
  import { settingsKey, type Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Tag from '../../ui/Tag.svelte';
  import { describeMiss } from './target';

  interface Props {
    sport: Sport;
    proposal: Proposal;
    from: PerSide<Settings>;
    names: PerSide<string>;
    children: Snippet;
  }

  const { sport, proposal, from, names, children }: Props = $props();
  const id = $props.id();
  const { handicaps, chances, miss, effort, merits } = $derived(proposal);
  const shown = $derived(formatChances(chances, 1));
</script>

<li class="card">
  <div class="sides" {id}>
    {#each SIDES as side (side)}
      {const changed = $derived(settingsKey(handicaps[side]) !== settingsKey(from[side]))}
      <span class={['numerals', side]}>{shown[side]}</span>
      <bdi class="truncate soft">{names[side]}</bdi>
      <span class={{ changed }}>{sport.handicap.describe(handicaps[side])}</span>
    {/each}
  </div>
  <div class="foot row wrap">
    {#each merits as merit (merit)}<Tag tone="good">{merit}</Tag>{/each}
    <span class="note soft small">
      {effort === 0 ? 'No change' : counted(effort, 'change')}, {describeMiss(miss)}{shown.draw
        ? `, ${shown.draw} drawn`
        : ''}
    </span>
    <div class="row" role="group" aria-labelledby={id}>{@render children()}</div>
  </div>
</li>

<style>
  li {
    padding: var(--space-2) var(--space-3);
  }
  .sides {
    display: grid;
    grid-template-columns: 3.4rem fit-content(35%) 1fr;
    align-items: baseline;
    gap: 0 var(--space-3);
  }
  .numerals {
    font-size: 1.25rem;
    line-height: 1.2;
  }
  .home {
    color: var(--home);
  }
  .visitor {
    color: var(--visitor);
  }
  .changed {
    font-weight: 700;
  }
  .foot {
    justify-content: end;
    margin-top: var(--space-1);
  }
  .note {
    flex: 1 0 auto;
  }
</style>
