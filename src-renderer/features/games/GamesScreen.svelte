<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { isScoresOnly } from '../../../src-shared/sports/own/definition';
  import ScoresOnlyDialog from '../../parts/own-games/ScoresOnlyDialog.svelte';
  import { gameOf, type OwnGame } from '../../state/games';
  import { newId } from '../../state/ids';
  import { router, type Route, type RouteTo } from '../../state/router.svelte';
  import { builtInSports, sports } from '../../state/sports';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';
  import GameList from './GameList.svelte';
  import GamePage from './GamePage.svelte';

  const { route }: { route: RouteTo<'games'> } = $props();
  let chosen = $state(untrack(() => route.sport) ?? sports.usual.id);
  /** A game is shown as it is now, unless the screen was opened for a match of its earlier rules. */
  const sport = $derived.by(() => {
    const exact = route.back && chosen === route.sport ? sports : builtInSports;
    return exact.find(chosen) ?? sports.find(gameOf(chosen)?.sport ?? '') ?? sports.usual;
  });
  /** Those in play, for as long as their sport is the one shown. */
  let rules = $derived({ ...sport.rules.defaults, ...(sport.id === route.sport && route.rules) });
  const back = $derived(route.back ? { label: route.back, go: () => router.back() } : undefined);
  let scoresOnly = $state<{ game?: OwnGame } | null>(null);

  function visit(next: Route): void {
    // So that Back returns to this game.
    router.replace({ ...route, sport: sport.id, rules });
    router.go(next);
  }

  function openDraft(draft: string): void {
    visit({ screen: 'game-editor', draft });
  }

  function edit(game: OwnGame): void {
    if (isScoresOnly(game.definition)) scoresOnly = { game };
    else openDraft(game.id);
  }
</script>

<Screen title="Games" {back} fill narrow>
  {#snippet actions()}
    <Button look="quiet" onclick={() => (scoresOnly = {})}>Add a game without dice</Button>
    <Button icon={Plus} onclick={() => openDraft(newId())}>Invent a game</Button>
    {#if back}<Button look="primary" icon={Dices} onclick={back.go}>Carry on</Button>{/if}
  {/snippet}

  <div class="columns">
    <GameList value={sport.id} onchange={({ id }) => (chosen = id)} ondraft={openDraft} />
    {#key sport}
      <GamePage {sport} bind:rules inPlay={back !== undefined} onedit={edit} onvisit={visit} />
    {/key}
  </div>
</Screen>

{#if scoresOnly}
  <ScoresOnlyDialog
    game={scoresOnly.game}
    onsaved={(game) => (chosen = game.sport)}
    onclose={() => (scoresOnly = null)}
  />
{/if}

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 13.5rem minmax(0, 1fr);
    gap: var(--space-4);
    min-height: 0;
    margin-bottom: calc(-1 * var(--screen-edge));
  }
</style>
