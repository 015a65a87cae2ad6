<!-- @component A fixture's details: who plays, on what terms, how it ended, and what can be done. -->
<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Play from '@lucide/svelte/icons/play';
  import Table from '@lucide/svelte/icons/table-2';
  import type { Match } from '../../../src-shared/match/match';
  import { perSide } from '../../../src-shared/side';
  import { fixtureAt } from '../../../src-shared/tournament/view/fixture';
  import { inProse } from '../../../src-shared/words';
  import { library } from '../../app/library.svelte';
  import { preferences } from '../../app/preferences.svelte';
  import { router } from '../../app/router.svelte';
  import ChanceMeter from '../../odds/ChanceMeter.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { homeChance } from '../chance';
  import type { Desk } from '../desk.svelte';
  import FixtureCard from '../drawing/FixtureCard.svelte';
  import { describeIdle, placeOf, titleOf } from '../game-words';
  import { playGame } from '../play-game';
  import GameBoard from './GameBoard.svelte';
  import GameTools from './GameTools.svelte';

  const { desk, index }: { desk: Desk; index: number } = $props();
  const { tournament } = $derived(desk);
  const fixture = $derived(fixtureAt(tournament, index));
  const { bestOf } = $derived(fixture.round);
  let chosen = $state<string | null>(null);
  const game = $derived(fixture.games.find(({ id }) => id === chosen) ?? fixture.game);

  let finished = $state.raw<Match | undefined>();
  $effect(() => {
    if (!game?.result?.outcome) return;
    let latest = true;
    void library.read('match:get', [game.matchId]).then((stored) => {
      if (latest && stored.ok) [finished] = stored.value;
    });
    return () => (latest = false);
  });
  const match = $derived.by(() => {
    if (!game?.result) return desk.begun.get(game?.matchId ?? '');
    return game.result.outcome && finished?.id === game.matchId ? finished : undefined;
  });

  const onclose = (): null => (desk.opened = null);

  function simulate(kind: 'game' | 'fixture', id: string): void {
    void desk.simulate({ kind, id });
    onclose();
  }
</script>

{#snippet actions()}
  {#if game && !game.result}
    {#if bestOf > 1}
      <Button onclick={() => simulate('fixture', game.id)}>Simulate the series</Button>
    {/if}
    <Button icon={FastForward} onclick={() => simulate('game', game.id)}>Simulate</Button>
    <Button look="primary" icon={Play} autofocus onclick={() => playGame(tournament, game.id)}>
      {match ? 'Continue match' : 'Play this match'}
    </Button>
  {:else if game?.result?.kind === 'played'}
    {const id = $derived(game.matchId)}
    <Button
      look="primary"
      icon={Table}
      autofocus
      onclick={() => router.go({ screen: 'match', id })}
    >
      Box score and dice
    </Button>
  {:else}
    <Button autofocus onclick={onclose}>Done</Button>
  {/if}
{/snippet}

<Dialog title="{titleOf(fixture)} · {placeOf(fixture)}" width={game ? 42 : 30} {onclose} {actions}>
  {#if game}
    {#if bestOf > 1}
      {const wins = $derived(
        fixture.slots.map(
          (slot) => `${inProse(slot.label)} ${slot.kind === 'team' ? (slot.score ?? 0) : ''}`,
        ),
      )}
      <Segmented
        label="Best of {bestOf}: {wins.join(', ')}"
        look="small"
        value={game.id}
        options={fixture.games.map(({ id, number }) => ({ value: id, label: `Game ${number}` }))}
        onchange={(id) => (chosen = id)}
      />
    {/if}
    <GameBoard {tournament} {game} {match} onteam={(id) => (desk.team = id)} />
    {#if !game.result && preferences.showOdds}
      <ChanceMeter
        chance={homeChance(tournament, game, match)}
        names={perSide((side) => game.teams[side].name)}
      />
    {/if}
    <GameTools {desk} {game} begun={match !== undefined && !game.result} ondone={onclose} />
  {:else}
    <FixtureCard {tournament} {fixture} />
    <p>{describeIdle(fixture)}</p>
    <div class="row wrap">
      {#each fixture.slots.filter((slot) => slot.kind === 'team') as { entrant } (entrant.id)}
        <button type="button" class="link truncate" onclick={() => (desk.team = entrant.id)}>
          About <bdi>{entrant.name}</bdi>
        </button>
      {/each}
    </div>
  {/if}
</Dialog>
