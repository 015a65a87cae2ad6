<!-- @component The scoreboard strip that announces the next game, with its handicaps. -->
<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Play from '@lucide/svelte/icons/play';
  import { SIDE_LABELS, SIDES } from '../../src-shared/side';
  import { sportById } from '../../src-shared/sports/list';
  import type { Game } from '../../src-shared/tournament/view/game';
  import { termsOf } from '../../src-shared/tournament/view/match';
  import Button from '../ui/Button.svelte';
  import Menu from '../ui/Menu.svelte';
  import TeamName from '../ui/TeamName.svelte';
  import type { Desk } from './desk.svelte';
  import { placeOf } from './game-words';
  import { playGame } from './play-game';

  const { desk, game }: { desk: Desk; game: Game } = $props();
  const { tournament } = $derived(desk);
  const begun = $derived(desk.begun.get(game.matchId));
  const { handicaps } = $derived(begun?.terms ?? termsOf(tournament, game));
  const { describe } = $derived(sportById(tournament.sport).handicap);

  const scopes = $derived([
    { label: 'This match', run: () => desk.simulate({ kind: 'game', id: game.id }) },
    ...(game.round.bestOf > 1
      ? [{ label: 'This series', run: () => desk.simulate({ kind: 'fixture', id: game.id }) }]
      : []),
    { label: 'This round', run: () => desk.simulate({ kind: 'round', id: game.round.id }) },
    { label: 'The rest of the tournament', run: () => desk.simulate({ kind: 'rest' }) },
  ]);
</script>

<section class="row" aria-label="Up next" tabindex="-1" data-banner>
  <button type="button" class="grow" onclick={() => (desk.opened = game.fixture)}>
    <span class="what">
      <span class="eyebrow truncate">{begun ? 'In play' : 'Up next'} · {game.title}</span>
      <span class="truncate">{placeOf(game)}</span>
    </span>
    {#each SIDES as side (side)}
      {#if side === 'visitor'}<span class="versus">v</span>{/if}
      <span class="side">
        <TeamName team={game.teams[side]} />
        <span class="terms truncate">{SIDE_LABELS[side]} · {describe(handicaps[side])}</span>
      </span>
    {/each}
  </button>
  <Menu text="Simulate" icon={FastForward} items={scopes} />
  <Button look="primary" icon={Play} onclick={() => playGame(tournament, game.id)}>
    {begun ? 'Continue match' : 'Play next match'}
  </Button>
</section>

<style>
  section {
    --focus: var(--lamp);
    flex: none;
    height: 3.9rem;
    padding: 0 var(--space-3) 0 var(--space-1);
    border-radius: var(--radius-l);
    background: var(--board);
    color: var(--on-board);
    box-shadow: inset 0 0 0 1px var(--board-line);
  }
  section :global([popover]) {
    --focus: var(--accent);
  }
  button {
    display: grid;
    grid-template-columns: max-content minmax(0, auto) max-content minmax(0, auto);
    justify-content: start;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-1) var(--space-3);
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: start;
  }
  button:hover {
    background: #fff1;
  }
  .what,
  .side {
    display: grid;
    grid-template-columns: minmax(0, auto);
    min-width: 0;
  }
  .what {
    max-width: 14rem;
    padding-right: var(--space-4);
    border-right: 1px solid var(--board-line);
  }
  .eyebrow {
    color: var(--lamp);
  }
  .side {
    font: 700 1.1rem/1.45 var(--font-display);
  }
  .terms,
  .versus {
    color: var(--on-board-soft);
    font: var(--text-s) / 1.3 var(--font);
  }
  .versus {
    font: italic 1.1rem var(--font-display);
  }
</style>
