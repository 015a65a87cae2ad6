<!-- @component Who is Home, each side's handicap, who plays it, and who starts. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import User from '@lucide/svelte/icons/user';
  import { other, SIDES, withSide, type Side } from '../../../src-shared/base/side';
  import { hasNoDice } from '../../../src-shared/match/match';
  import { sideLabelsOf } from '../../../src-shared/sports/core/sport-words';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/option';
  import Switch from '../../ui/Switch.svelte';
  import Tag from '../../ui/Tag.svelte';
  import type { MatchSession } from './session/match-session.svelte';

  const { session }: { session: MatchSession } = $props();
  const { sport, match, players, prompt, names, teams } = $derived(session);
  const { terms } = $derived(match);
  const styles = $derived(sport.choices?.styles ?? []);
  /** Who starts can be changed until the first roll, even if the computer has chosen its serve. */
  const unrolled = $derived(session.timeline.steps.every(({ entry }) => entry.kind === 'choice'));
  const tossed = $derived(sport.opening === 'toss');
  const second = $derived(names[other(terms.first)]);

  function playerOf(side: Side): string {
    if (players[side] === 'person') return 'Person';
    return styles.find(({ id }) => id === terms.styles[side])?.label ?? 'Computer';
  }

  function handOvers(side: Side): MenuItem[] {
    const person = (): void => {
      session.pause();
      session.arrange({ players: withSide(players, side, 'person') });
    };
    const computer = (style: string): void => {
      session.watching = players[other(side)] === 'computer' && preferences.dice === 'screen';
      session.arrange({
        players: withSide(players, side, 'computer'),
        terms: { ...terms, styles: withSide(terms.styles, side, style) },
      });
    };
    return [
      { label: 'A person plays', icon: User, run: person },
      ...styles.map(({ id, label }) => ({
        label: `The computer plays: ${label}`,
        icon: Bot,
        run: () => computer(id),
      })),
    ];
  }
</script>

<section class="stack" aria-label="Sides">
  <!-- In a sport with no choices the computer never plays a side, and the board shows the rest. -->
  {#each sport.choices || hasNoDice(match) ? SIDES : [] as side (side)}
    <div class="row" role="group" aria-label={teams[side].name}>
      <div class="grow">
        <div class="name row">
          <TeamName team={teams[side]} />
          {#if !match.neutral}<Tag tone={side === 'home' ? 'ink' : 'plain'}>
              {sideLabelsOf(sport)[side]}
            </Tag>{/if}
        </div>
        <p class="soft small">{sport.handicap.describe(terms.handicaps[side])}</p>
      </div>
      {#if sport.choices && prompt}
        <Menu
          size="small"
          icon={players[side] === 'person' ? User : Bot}
          text={playerOf(side)}
          items={handOvers(side)}
        />
      {/if}
    </div>
  {/each}
  {#if prompt && unrolled && sport.opening !== 'fixed'}
    <p class="small">
      {names[terms.first]}
      {tossed ? 'won the toss' : 'to start'}.
      <button
        type="button"
        class="link"
        onclick={() => session.arrange({ terms: { ...terms, first: other(terms.first) }, log: '' })}
      >
        {tossed ? `Give it to ${second}` : `Let ${second} start`}
      </button>
    </p>
  {/if}
  {#if sport.choices && prompt && SIDES.some((side) => players[side] === 'person')}
    <Switch label="Coach" bind:checked={preferences.coach} />
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
  }
  section:not(:has(*)) {
    display: none;
  }
  .name {
    font-weight: 700;
  }
</style>
