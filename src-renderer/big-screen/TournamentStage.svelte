<!-- @component A tournament on the big screen: who is up next, and the bracket or table. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { SIDE_LABELS, SIDES } from '../../src-shared/side';
  import { sportById } from '../../src-shared/sports/list';
  import { nextGame } from '../../src-shared/tournament/view/game';
  import { library } from '../app/library.svelte';
  import { actOnKey } from '../match/keys';
  import Finale from '../tournaments/Finale.svelte';
  import { placeOf } from '../tournaments/game-words';
  import { playGame } from '../tournaments/play-game';
  import TournamentGlance from '../tournaments/TournamentGlance.svelte';
  import Button from '../ui/Button.svelte';
  import Screen from '../ui/Screen.svelte';
  import TeamName from '../ui/TeamName.svelte';
  import BigScreenButton from './BigScreenButton.svelte';

  const tournament = $derived(library.held);
  const next = $derived(tournament && nextGame(tournament));
  const play = (): unknown => tournament && next && playGame(tournament, next.id);
</script>

<svelte:window onkeydown={(event) => actOnKey(event, (key) => key === 'N' && play)} />

{#if tournament}
  <Screen title={tournament.name} subtitle={sportById(tournament.sport).name} fill>
    {#snippet actions()}<BigScreenButton />{/snippet}
    {#if next}
      <section class="row" aria-label="Up next">
        <p class="eyebrow">Up next<br />{placeOf(next)}</p>
        {#each SIDES as side (side)}
          <p class="side grow">
            <span class="eyebrow">{SIDE_LABELS[side]}</span>
            <TeamName team={next.teams[side]} />
          </p>
        {/each}
        <Button look="primary" size="large" icon={Play} key="N" onclick={play}>Play</Button>
      </section>
    {:else}
      <Finale {tournament} />
    {/if}
    <TournamentGlance {tournament} />
  </Screen>
{/if}

<style>
  section {
    --focus: var(--lamp);
    flex: none;
    gap: var(--space-5);
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius-l);
    background: var(--board);
    color: var(--on-board);
  }
  .eyebrow {
    display: block;
    color: var(--lamp);
  }
  .side {
    font: 700 1.9rem/1.25 var(--font-display);
  }
</style>
