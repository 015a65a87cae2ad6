<!-- @component Every game there is to choose from, and the drafts that wait to be finished. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { definitionOf } from '../../../src-shared/sports/compile/compile-game';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Ground from '../../parts/boards/grounds/Ground.svelte';
  import { builtInSports, sports } from '../../state/sports';
  import { storedDrafts, titleOf } from './draft/stored-drafts';

  interface Props {
    /** The id of the sport that is shown. */
    value: string;
    onchange: (sport: Sport) => void;
    ondraft: (key: string) => void;
  }

  const { value, onchange, ondraft }: Props = $props();
  const id = $props.id();
  let shown: string | undefined;
  const drafts = $derived(storedDrafts());
  const groups = $derived([
    { title: 'Your games', listed: sports.own },
    { title: 'Ready-made', listed: builtInSports.all },
  ]);
  /** Keeps the chosen game in view, and takes the keyboard when a deleted game's page has gone. */
  function follow(list: HTMLElement): void {
    const chosen = list.querySelector<HTMLElement>(`input[value="${value}"]`);
    chosen?.scrollIntoView({ block: 'nearest' });
    if (shown !== undefined && document.activeElement === document.body) chosen?.focus();
    shown = value;
  }
</script>

<div class="list" {@attach follow}>
  {#if drafts.length > 0}
    <div role="group" aria-label="Drafts">
      <p class="eyebrow">Drafts</p>
      {#each drafts as { key, game } (key)}
        <button class="item" type="button" onclick={() => ondraft(key)}>
          <span class="ground plain"><Pencil size="1em" aria-hidden="true" /></span>
          <bdi class="truncate">{titleOf(game)}</bdi>
        </button>
      {/each}
    </div>
  {/if}
  {#each groups.filter(({ listed }) => listed.length > 0) as { title, listed } (title)}
    <div role="radiogroup" aria-label={title}>
      <p class="eyebrow">{title}</p>
      {#each listed as sport (sport.id)}
        {const ground = $derived(definitionOf(sport)?.ground)}
        <label class="item" title={sport.name}>
          <span
            class={['ground', { plain: sport.scoresOnly, tennis: sport.board === 'tennis' }]}
            aria-hidden="true"
          >
            {#if ground}<Ground {ground} />{:else if sport.scoresOnly}<span class="numerals">
                2–1
              </span>{/if}
          </span>
          <bdi class="truncate">{sport.shortName}</bdi>
          <input
            class="covering"
            type="radio"
            name={id}
            value={sport.id}
            aria-label={sport.shortName}
            checked={sport.id === value}
            onchange={() => onchange(sport)}
          />
        </label>
      {/each}
    </div>
  {/each}
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .eyebrow {
    padding: 0 var(--space-2) var(--space-1);
  }
  .item {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: 0.3rem var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-weight: 600;
    outline-offset: -2px;
  }
  .item:hover {
    background: var(--hover);
  }
  .item:has(:checked) {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }
  .item:has(:focus-visible) {
    outline: 2px solid var(--focus);
  }

  .ground {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 2.8rem;
    height: 1.6rem;
    overflow: hidden;
    border-radius: 0.25rem;
  }
  .plain {
    background: var(--sunken);
  }
  .tennis {
    border: 0.25rem solid var(--felt);
    background: linear-gradient(#fff, #fff) center / 1px 100% no-repeat #2f6298;
    box-shadow: inset 0 0 0 1px #fffc;
  }
</style>
