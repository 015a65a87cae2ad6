<!-- @component A fixture on one line, with Home on the left. -->
<script lang="ts">
  import { sportById } from '../../../src-shared/sports/list';
  import type { Fixture } from '../../../src-shared/tournament/view/fixture';
  import { preferences } from '../../app/preferences.svelte';
  import Tag from '../../ui/Tag.svelte';
  import TeamMark from '../../ui/TeamMark.svelte';
  import { slotChances } from '../chance';
  import type { Desk } from '../desk.svelte';
  import { detailOf, flagsOf, groupOf, spokenFixture, titleOf } from '../game-words';

  const { desk, fixture }: { desk: Desk; fixture: Fixture } = $props();
  const { tournament } = $derived(desk);
  const next = $derived(fixture.index === desk.next?.fixture);
  const match = $derived(
    fixture.game?.result ? undefined : desk.begun.get(fixture.game?.matchId ?? ''),
  );
  const flags = $derived(flagsOf(fixture, sportById(tournament.sport), next, match !== undefined));
  const chances = $derived(preferences.showOdds ? slotChances(tournament, fixture, match) : []);
  const lines = $derived.by(() => {
    const both = fixture.slots.map((slot, place) => ({ slot, chance: chances[place] }));
    const [, lower] = fixture.slots;
    return lower.kind === 'team' && lower.side === 'home' ? both.toReversed() : both;
  });
  const scores = $derived(
    lines.flatMap(({ slot }) => (slot.kind === 'team' ? (slot.score ?? []) : [])),
  );
</script>

<button
  type="button"
  class={{ next }}
  aria-label={spokenFixture(fixture, flags, chances)}
  onclick={() => (desk.opened = fixture.index)}
>
  <span class="soft small truncate">
    {[titleOf(fixture), groupOf(fixture), detailOf(fixture)].filter(Boolean).join(' · ')}
  </span>
  {#each lines as { slot, chance }, place (place)}
    {#if place === 1}
      <span class={['middle', scores.length > 0 ? 'numerals' : 'soft']}>
        {scores.join('–') || 'v'}
      </span>
    {/if}
    <span class={['row', { left: place === 0, won: slot.kind === 'team' && slot.won }]}>
      {#if slot.kind === 'team'}
        <TeamMark team={slot.entrant} />
        <bdi class="truncate">{slot.label}</bdi>
        <span class="soft small">{chance}</span>
      {:else}<i class="soft">{slot.label}</i>{/if}
    </span>
  {/each}
  <span class="row flags">
    {#each flags as { text, tone } (text)}<Tag {tone}>{text}</Tag>{/each}
  </span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: 12rem minmax(0, 1fr) 4.6rem minmax(0, 1fr) 12rem;
    align-items: center;
    gap: var(--space-2);
    padding: 0 var(--space-2);
    border: 0;
    border-bottom: 1px solid var(--line);
    background: none;
    outline-offset: -2px;
    text-align: start;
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
