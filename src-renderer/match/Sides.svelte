<!-- @component Who is Home, each side's handicap, who plays it, and who starts. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import User from '@lucide/svelte/icons/user';
  import { hasNoDice } from '../../src-shared/match/match';
  import { other, SIDE_LABELS, SIDES, withSide, type Side } from '../../src-shared/side';
  import { preferences } from '../app/preferences.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/option';
  import Switch from '../ui/Switch.svelte';
  import Tag from '../ui/Tag.svelte';
  import TeamName from '../ui/TeamName.svelte';
  import type { Sitting } from './sitting.svelte';

  const { sitting }: { sitting: Sitting } = $props();
  const { sport, match, players, prompt } = $derived(sitting);
  const { terms } = $derived(match);
  const styles = $derived(sport.choices?.styles ?? []);
  /** The computer may have chosen its serve already, before anyone could toss a real coin. */
  const unrolled = $derived(sitting.timeline.steps.every(({ entry }) => entry.kind === 'choice'));
  const tossed = $derived(sport.opening === 'toss');
  const second = $derived(SIDE_LABELS[other(terms.first)]);

  function playerOf(side: Side): string {
    if (players[side] === 'person') return 'Person';
    return styles.find(({ id }) => id === terms.styles[side])?.label ?? 'Computer';
  }

  function handOvers(side: Side): MenuItem[] {
    const person = (): void => {
      sitting.pause();
      sitting.arrange({ players: withSide(players, side, 'person') });
    };
    const computer = (style: string): void => {
      sitting.watching = players[other(side)] === 'computer' && preferences.dice === 'screen';
      sitting.arrange({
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
  <!-- Without players to hand over, the board says all there is to say of the sides. -->
  {#each sport.choices || hasNoDice(match) ? SIDES : [] as side (side)}
    <div class="row" role="group" aria-label={SIDE_LABELS[side]}>
      <div class="grow">
        <div class="name row">
          <TeamName team={match.teams[side]} />
          <Tag tone={side === 'home' ? 'ink' : 'plain'}>{SIDE_LABELS[side]}</Tag>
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
      {SIDE_LABELS[terms.first]}
      {tossed ? 'won the toss' : 'to start'}.
      <button
        type="button"
        class="link"
        onclick={() => sitting.arrange({ terms: { ...terms, first: other(terms.first) }, log: '' })}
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
