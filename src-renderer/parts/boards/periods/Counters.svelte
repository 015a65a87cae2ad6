<!-- @component A turn's counters, as lamps where they are few. -->
<script lang="ts">
  import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';
  import { isHandicapOnly } from '../../../../src-shared/sports/wording/roll-rules';
  import type { ShownTurn } from './shown-turn';

  const { game, turn }: { game: GameDefinition; turn: ShownTurn } = $props();
  const MOST_LAMPS = 6;
  const counters = $derived.by(() => {
    const now = turn.positions.at(-1);
    return (now?.plan.counters ?? [])
      .map((counter, index) => ({ ...counter, count: now?.counters[index] ?? 0 }))
      .filter(({ name, starts }) => starts > 0 || !isHandicapOnly({ game, rules: {} }, name));
  });
</script>

{#if counters.length > 0}
  <ul class="plain-list" aria-label="Counters">
    {#each counters as { name, count, most, ends } (name)}
      <li>
        <span class="name truncate">{name}</span>
        {#if most <= MOST_LAMPS}
          <span class="lamps" role="img" aria-label="{count} of {most}">
            {#each { length: most }, lamp (lamp)}<i class={{ lit: lamp < count }}></i>{/each}
          </span>
        {:else}
          <span class="numerals">{count}{ends ? ` of ${most}` : ''}</span>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    position: absolute;
    top: -1.35em;
    left: 0.6em;
    display: grid;
    gap: 0.25em;
    max-width: 6.6em;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.1em 0.45em 0.2em;
    border-radius: 0.35em;
    background: var(--chip, #000a);
    color: var(--lamp);
    line-height: 1.2;
  }
  .name {
    color: var(--on-felt);
    font: 700 0.72em/1.45 var(--font);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .lamps {
    display: flex;
    gap: 0.2em;
    padding-block: 0.15em;
  }
  i {
    width: 0.75em;
    height: 0.75em;
    border-radius: 50%;
    box-shadow: inset 0 0 0 0.09em #fff9;
  }
  .lit {
    background: var(--lamp);
    box-shadow: 0 0 0.4em var(--lamp);
  }
</style>
