<!-- @component A fixture as on a paper bracket. It scales with the font size around it. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Match } from '../../../src-shared/match/match';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import type { Fixture } from '../../../src-shared/tournament/view/fixture';
  import {
    detailOf,
    flagsOf,
    groupOf,
    playingFlag,
    spokenFixture,
    titleOf,
  } from '../../../src-shared/tournament/view/meeting-words';
  import Tag from '../../ui/Tag.svelte';
  import { seatChances } from '../tournament-words/chance';
  import { withScoreSoFar } from '../tournament-words/totals';
  import type { Card } from './layout';
  import SeatLine from './SeatLine.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    tournament: Tournament;
    fixture: Fixture;
    next?: boolean;
    /** Half-played matches, by id. */
    begun?: ReadonlyMap<string, Match>;
    odds?: boolean;
    /** Whether to name its group or region, where nothing around it does. */
    placed?: boolean;
    /** Its place in a bracket, if it is in one. */
    box?: Card;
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
    box,
    lit = [],
    onopen,
    ...rest
  }: Props = $props();

  const { status } = $derived(fixture);
  const match = $derived(
    status === 'ready' ? begun?.get(fixture.meeting?.matchId ?? '') : undefined,
  );
  const shown = $derived(withScoreSoFar(fixture, match));
  const { seats } = $derived(shown);
  const playing = $derived(playingFlag(fixture, match !== undefined));
  const flags = $derived(flagsOf(fixture, tournament.sport, next, match !== undefined));
  const chances = $derived(odds ? seatChances(tournament, fixture, match) : []);
  const idle = $derived(fixture.number === null || status === 'bye' || status === 'unneeded');
  const decided = $derived(!idle && status !== 'ready' && status !== 'waiting');
  const compact = $derived(box?.compact === true);
  const heading = $derived(
    [
      fixture.number && titleOf(fixture),
      (placed || box?.placed) && groupOf(fixture),
      detailOf(fixture),
    ]
      .filter(Boolean)
      .join(' · '),
  );
  /** A compact card has no match number to refer to, so a line alone says who will take a seat. */
  const blank = (line: number): boolean =>
    compact && seats[line]?.kind === 'undecided' && !!box?.links.some(({ seat }) => seat === line);
  const lights = $derived(
    seats.map((seat) => seat.kind === 'team' && lit.includes(seat.entrant.id)),
  );
</script>

<svelte:element
  this={onopen ? 'button' : 'div'}
  type={onopen && 'button'}
  role={onopen ? undefined : 'img'}
  class={['fixture', status, { next, idle, compact, lit: lights.includes(true) }]}
  aria-label={spokenFixture(shown, flags, chances)}
  title={compact
    ? [heading, ...flags.map(({ text }) => text)].filter(Boolean).join(' · ')
    : undefined}
  onclick={onopen}
  {...rest}
>
  {#if !compact}
    <span class="top">
      <span class="heading truncate">{heading}</span>
      {#each flags as { text, tone } (text)}<Tag {tone}>{text}</Tag>{/each}
    </span>
  {:else if next || playing}
    <span class="top tab">
      <Tag tone={playing ? 'good' : 'accent'}>{playing || 'Next'}</Tag>
    </span>
  {/if}
  <span class="slots">
    {#each seats as seat, line (line)}
      <SeatLine
        {seat}
        chance={chances[line]}
        {decided}
        lit={lights[line] === true}
        blank={blank(line)}
        upset={compact && fixture.upset}
      />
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
  .compact {
    position: relative;
    grid-template-rows: 2.8em;
    line-height: 1.25;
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
  .heading {
    margin-right: auto;
    /* A line may pass behind it. */
    background: var(--ground);
  }
  .tab {
    position: absolute;
    top: -0.8em;
    right: 3.8em;
    font-size: 0.68em;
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
