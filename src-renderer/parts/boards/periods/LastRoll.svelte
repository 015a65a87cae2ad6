<!-- @component A turn's latest roll and its call, or the empty places for its first. -->
<script lang="ts">
  import Die from '../../dice/Die.svelte';
  import { diceOnTable } from './announcer';
  import Call from './Call.svelte';
  import type { Announcement, ShownTurn } from './shown-turn';

  const ONE_ROW = 10;
  const { turn, ...call }: Announcement & { turn: ShownTurn } = $props();
  const dice = $derived(diceOnTable(turn));
  const across = $derived(dice.length > ONE_ROW ? Math.ceil(dice.length / 2) : dice.length);
</script>

{#key turn.rolls.length}
  <div class="roll">
    <div class={['dice', { 'two-rows': across < dice.length }]} style:--count={across}>
      {#each dice as { thrown, ...die }, place (place)}
        <Die {...die} tumble={thrown ? place : undefined} />
      {/each}
    </div>
    <Call {...call} />
  </div>
{/key}

<style>
  .roll {
    display: grid;
    justify-items: center;
    gap: 0.35em;
  }
  .dice {
    --die: min(var(--largest, 4.2em), var(--dice-room, 31em) / (var(--count) * 1.18));
    display: grid;
    grid-template-columns: repeat(var(--count), auto);
    gap: calc(var(--die) * 0.18);
  }
  .two-rows {
    --largest: 2.3em;
  }
</style>
