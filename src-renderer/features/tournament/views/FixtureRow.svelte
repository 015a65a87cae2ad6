<!-- @component A fixture on one line, with Home on the left. -->
<script lang="ts">
  import { hasGroups } from '../../../../src-shared/tournament/setup/groups';
  import { scoreMark, type Fixture } from '../../../../src-shared/tournament/view/fixture';
  import {
    dayOf,
    detailOf,
    flagsOf,
    groupOf,
    spokenFixture,
    titleOf,
  } from '../../../../src-shared/tournament/view/meeting-words';
  import { homeFirst } from '../../../parts/now-playing/now-playing-words';
  import TeamMark from '../../../parts/teams/TeamMark.svelte';
  import { seatChances } from '../../../parts/tournament-words/chance';
  import { showsOdds } from '../../../parts/tournament-words/shows-odds';
  import { withScoreSoFar } from '../../../parts/tournament-words/totals';
  import Tag from '../../../ui/Tag.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import FixtureMenu from '../dialogs/FixtureMenu.svelte';

  interface Props {
    controller: TournamentController;
    fixture: Fixture;
    /** Whether the list has a column of dates. */
    dated: boolean;
    onmove: () => void;
  }

  const { controller, fixture, dated, onmove }: Props = $props();
  const { tournament } = $derived(controller);
  const next = $derived(fixture.key === controller.upNext);
  const match = $derived(
    fixture.meeting?.result ? undefined : controller.begun.get(fixture.meeting?.matchId ?? ''),
  );
  const flags = $derived(flagsOf(fixture, tournament.sport, next, match !== undefined));
  const chances = $derived(showsOdds(tournament) ? seatChances(tournament, fixture, match) : []);
  const shown = $derived(withScoreSoFar(fixture, match));
  const lines = $derived(
    homeFirst(shown).map((seat) => ({ seat, chance: chances[shown.seats.indexOf(seat)] })),
  );
  const scores = $derived(lines.flatMap(({ seat }) => scoreMark(fixture, seat) ?? []));
</script>

<div class={{ league: hasGroups(tournament.format) }}>
  <button
    type="button"
    class={{ next, dated }}
    aria-label={spokenFixture(shown, flags, chances)}
    onclick={() => (controller.opened = fixture.key)}
  >
    {#if dated}<span class="small truncate">{dayOf(fixture)}</span>{/if}
    <span class="soft small truncate">
      {[titleOf(fixture), groupOf(fixture), detailOf(fixture)].filter(Boolean).join(' · ')}
    </span>
    {#each lines as { seat, chance }, place (place)}
      {#if place === 1}
        <span class={['middle', scores.length > 0 ? 'numerals' : 'soft']}>
          {scores.join('–') || 'v'}
        </span>
      {/if}
      <span class={['row', { left: place === 0, won: seat.kind === 'team' && seat.won }]}>
        {#if seat.kind === 'team'}
          <TeamMark team={seat.entrant} />
          <bdi class="truncate">{seat.label}</bdi>
          <span class="soft small">{chance}</span>
        {:else}<i class="soft">{seat.label}</i>{/if}
      </span>
    {/each}
    <span class="row flags">
      {#each flags as { text, tone } (text)}<Tag {tone}>{text}</Tag>{/each}
    </span>
  </button>
  <span class="more"><FixtureMenu bare {controller} {fixture} {onmove} /></span>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 0;
    border-bottom: 1px solid var(--line);
  }
  .league {
    grid-template-columns: minmax(0, 1fr) 2rem;
  }
  .more {
    place-self: center;
  }
  div:not(:hover, :focus-within) .more {
    opacity: 0.45;
  }
  button {
    display: grid;
    grid-template-columns: 12rem minmax(0, 1fr) 4.6rem minmax(0, 1fr) 12rem;
    align-items: center;
    gap: var(--space-2);
    padding: 0 var(--space-2);
    border: 0;
    background: none;
    outline-offset: -2px;
    text-align: start;
  }
  .dated {
    grid-template-columns: 7.2rem 10rem minmax(0, 1fr) 4.6rem minmax(0, 1fr) 9.5rem;
  }
  button:hover {
    background: var(--hover);
  }
  .next {
    box-shadow: inset 3px 0 var(--accent);
  }
  .left {
    flex-direction: row-reverse;
  }
  .won bdi {
    font-weight: 800;
  }
  .middle {
    text-align: center;
  }
  .numerals {
    font-size: 1.3rem;
  }
  .flags {
    justify-content: end;
    gap: var(--space-1);
  }
</style>
