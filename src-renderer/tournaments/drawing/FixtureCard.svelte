<!-- @component A fixture as on a paper bracket. It scales with the font size around it. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Match } from '../../../src-shared/match/match';
  import { sportById } from '../../../src-shared/sports/list';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import type { Fixture } from '../../../src-shared/tournament/view/fixture';
  import Tag from '../../ui/Tag.svelte';
  import { slotChances } from '../chance';
  import { detailOf, flagsOf, groupOf, spokenFixture, titleOf } from '../game-words';
  import SlotLine from './SlotLine.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    tournament: Tournament;
    fixture: Fixture;
    next?: boolean;
    /** Half-played matches, by id. */
    begun?: ReadonlyMap<string, Match>;
    odds?: boolean;
    /** Whether to name its group or region, where nothing around it does. */
    placed?: boolean;
    /** The ids of the teams whose paths are lit. */
    lit?: readonly string[];
    /** Without it the card is a picture, not a button. */
    onopen?: () => void;
  }

  const {
    tournament,
    fixture,
    next = false,
    begun,
    odds,
    placed,
    lit = [],
    onopen,
    ...rest
  }: Props = $props();

  const { status, slots } = $derived(fixture);
  const match = $derived(status === 'ready' ? begun?.get(fixture.game?.matchId ?? '') : undefined);
  const flags = $derived(flagsOf(fixture, sportById(tournament.sport), next, match !== undefined));
  const chances = $derived(odds ? slotChances(tournament, fixture, match) : []);
  const idle = $derived(fixture.number === null || status === 'bye' || status === 'unneeded');
  const decided = $derived(!idle && status !== 'ready' && status !== 'waiting');
  const lights = $derived(
    slots.map((slot) => slot.kind === 'team' && lit.includes(slot.entrant.id)),
  );
</script>

<svelte:element
  this={onopen ? 'button' : 'div'}
  type={onopen && 'button'}
  role={onopen ? undefined : 'img'}
  class={['fixture', status, { next, idle, lit: lights.includes(true) }]}
  aria-label={spokenFixture(fixture, flags, chances)}
  onclick={onopen}
  {...rest}
>
  <span class="top">
    <span class="truncate grow">
      {[fixture.number && titleOf(fixture), placed && groupOf(fixture), detailOf(fixture)]
        .filter(Boolean)
        .join(' · ')}
    </span>
    {#each flags as { text, tone } (text)}<Tag {tone}>{text}</Tag>{/each}
  </span>
  <span class="slots">
    {#each slots as slot, line (line)}
      <SlotLine {slot} chance={chances[line]} {decided} lit={lights[line] === true} />
    {/each}
  </span>
</svelte:element>

<style>
  .fixture {
    display: grid;
    grid-template: 1.333em 3.6em / minmax(0, 1fr);
    width: 100%;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    line-height: 1.3;
    text-align: start;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding-left: 0.2em;
    color: var(--ink-soft);
    font-size: 0.76em;
    font-weight: 600;
  }
  .top :global(.tag) {
    font-size: 0.9em;
    line-height: 1.3;
  }
  .top :global(.warn) {
    background: var(--lamp);
    color: var(--board);
  }
  .slots {
    display: grid;
    grid-template: 1fr 1fr / minmax(0, 1fr);
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 0.4em;
    background: var(--card);
    box-shadow: var(--shadow);
  }
  .waiting .slots,
  .idle .slots {
    background: var(--paper);
    box-shadow: none;
  }
  .idle .slots {
    border-style: dashed;
  }
  button:hover .slots,
  .lit .slots {
    border-color: var(--accent);
  }
  .next .slots {
    border-color: var(--accent);
    box-shadow:
      0 0 0 1.5px var(--accent),
      0 0.15em 1em color-mix(in srgb, var(--accent) 40%, transparent);
  }
  :focus-visible .slots {
    outline: 2.5px solid var(--focus);
    outline-offset: 2px;
  }
</style>
