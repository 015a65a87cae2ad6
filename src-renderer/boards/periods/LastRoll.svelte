<!-- @component A turn's latest roll and its call, or the empty places for its first. -->
<script lang="ts">
  import Die from '../../ui/Die.svelte';
  import Call from './Call.svelte';
  import type { Announcement, ShownTurn } from './shown-turn';

  const { turn, ...call }: Announcement & { turn: ShownTurn } = $props();
  const dice = $derived(turn.rolls.at(-1)?.dice ?? Array<null>(turn.going?.wanted ?? 0).fill(null));
</script>

{#key turn.rolls.length}
  <div class="roll">
    <div class="dice" style:--count={dice.length}>
      {#each dice as die, place (place)}
        <Die face={die?.face ?? null} look={die?.look} tumble={place} />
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
    --die: min(4.2em, 38em / var(--count) - 0.8em);
    display: flex;
    gap: 0.8em;
  }
</style>
