<!-- @component The matches of a schedule, one to a line, with Home on the left. -->
<script lang="ts">
  import { formatDay } from '../../../src-shared/base/dates';
  import { dashed } from '../../../src-shared/base/words';
  import type { ScheduledTeam } from '../../../src-shared/files/schedule/options';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { sideLabelsOf } from '../../../src-shared/sports/core/sport-words';
  import {
    namesRound,
    roundsOfListed,
    type ListedFixture,
  } from '../../../src-shared/tournament/setup/schedule';
  import VirtualList from '../../ui/VirtualList.svelte';

  interface Props {
    fixtures: readonly ListedFixture[];
    teams: readonly ScheduledTeam[];
    sport: Sport;
  }

  const { fixtures, teams, sport }: Props = $props();
  const names = $derived(new Map(teams.map(({ id, name }) => [id, name])));
  const sides = $derived(sideLabelsOf(sport));
  const dated = $derived(fixtures.some(({ date }) => date));
  const rounded = $derived(!dated || fixtures.some(namesRound));
  const neutrals = $derived(fixtures.some(({ neutral }) => neutral));
  const numbers = $derived(roundsOfListed(fixtures).numbers);
  const widest = $derived(
    fixtures.reduce((most, { score = '' }) => Math.max(most, score.length), 5),
  );
</script>

<div class="matches" style:--score="{Math.min(widest, 20) * 0.5 + 0.4}rem">
  <div class="match row eyebrow" aria-hidden="true">
    {#if rounded}<span class="round">Round</span>{/if}
    {#if dated}<span class="date">Date</span>{/if}
    <span class="home truncate">{sides.home}</span>
    <span class="score"></span>
    <span class="visitor truncate">{sides.visitor}</span>
    {#if neutrals}<span class="ground"></span>{/if}
  </div>
  <VirtualList
    label="Matches in the schedule"
    items={[...fixtures.entries()]}
    key={([place]) => place}
    rowHeight={2}
  >
    {#snippet row([place, fixture])}
      {const round = $derived(fixture.roundName ?? `Round ${fixture.round ?? numbers[place]}`)}
      {const home = $derived(names.get(fixture.home))}
      {const visitor = $derived(names.get(fixture.visitor))}
      <div class="match row">
        {#if rounded}<span class="round soft small truncate" title={round}>{round}</span>{/if}
        {#if dated}<span class="date soft small">
            {fixture.date && formatDay(fixture.date)}
          </span>{/if}
        <span class="home truncate" title={home}><bdi>{home}</bdi></span>
        <span class="score truncate">
          {#if fixture.score}<b class="numerals">{dashed(fixture.score)}</b>{:else}<span
              class="soft small"
            >
              v
            </span>{/if}
        </span>
        <span class="visitor truncate" title={visitor}><bdi>{visitor}</bdi></span>
        {#if neutrals}<span class="ground soft small">
            {#if fixture.neutral}N<span class="rest">eutral</span>{/if}
          </span>{/if}
      </div>
    {/snippet}
  </VirtualList>
</div>

<style>
  .matches {
    container-type: inline-size;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 8rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .match {
    padding: 0 var(--space-1) 0 var(--space-3);
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }
  /* The headings and the rows keep the same room for a scroll bar, so that they line up. */
  .matches > :global(*) {
    scrollbar-gutter: stable;
    scrollbar-width: thin;
  }
  .eyebrow {
    overflow: hidden;
    flex: none;
    height: 1.8rem;
  }
  .round {
    flex: 0 0 4.8rem;
  }
  .date {
    flex: 0 0 6.4rem;
  }
  .home,
  .visitor {
    flex: 1 1 0;
  }
  .home {
    text-align: end;
  }
  .score {
    flex: 0 0 var(--score);
    text-align: center;
  }
  .ground {
    flex: 0 0 2.8rem;
  }
  @container (width < 30rem) {
    .round + .date,
    .rest {
      display: none;
    }
    .ground {
      flex-basis: 0.6rem;
    }
  }
</style>
