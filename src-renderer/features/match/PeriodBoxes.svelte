<!-- @component A box for each period, split between the two teams. -->
<script lang="ts">
  import { SIDES } from '../../../src-shared/base/side';
  import type { PeriodBox, RollLine } from '../../../src-shared/sports/core/paper';
  import RollDice from './RollDice.svelte';
  import type { MatchSession } from './session/match-session.svelte';
  import { cellKey } from './sheet/cells';
  import { placeOfStep } from './sheet/period-sheet';

  const { periods, session }: { periods: readonly PeriodBox[]; session: MatchSession } = $props();
  const { teams } = $derived(session);
  /** For each step of the log, the turn that it belongs to. */
  const turns = $derived(session.shown.steps.map((step) => placeOfStep(step).key));
  /** Single dice with no labels, such as the balls of an innings, run on like words. */
  const isBall = ({ label, dice }: RollLine): boolean => label === '' && dice.length === 1;
</script>

{#each periods as { label, sides }, period (label)}
  <div class="box" role="group" aria-label={label}>
    <p class="label eyebrow">{label}</p>
    {#each SIDES as side (side)}
      <div class={['turn', { running: sides[side].rolls.every(isBall) }]}>
        <p class="row">
          <span class="grow small truncate"><bdi>{teams[side].name}</bdi></span>
          <span class="points numerals">{sides[side].points ?? ''}</span>
        </p>
        {#each sides[side].rolls as { label, dice, note }, line (line)}
          <p class="roll" title={label}>
            <RollDice {session} {dice} step={turns.indexOf(cellKey(period, side)) + line} />
            {#if note}<span class="soft">{note}</span>{/if}
          </p>
        {/each}
      </div>
    {/each}
  </div>
{/each}

<style>
  .box {
    --die: 0.97rem;
    display: grid;
    grid-template-columns: 1fr 1fr;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
  .label {
    grid-column: 1 / -1;
    padding: 2px var(--space-2);
    background: var(--sunken);
  }
  .turn {
    min-width: 0;
    padding: 2px var(--space-1) var(--space-2);
  }
  .turn + .turn {
    border-left: 1px solid var(--line);
  }
  .points {
    font-size: var(--text-l);
  }
  .roll {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1px;
    margin-top: 3px;
    font-size: 0.8rem;
  }
  .running .roll {
    display: inline-flex;
    margin-right: 2px;
    vertical-align: top;
  }
  .roll span {
    margin-left: 2px;
  }
</style>
