<!-- @component A box for each period, split between Home and Visitors, as on paper. -->
<script lang="ts">
  import type { Badge } from '../../src-shared/library/team';
  import { SIDES, type PerSide } from '../../src-shared/side';
  import type { PeriodBox } from '../../src-shared/sports/paper';
  import Die from '../ui/Die.svelte';

  const { periods, teams }: { periods: readonly PeriodBox[]; teams: PerSide<Badge> } = $props();
</script>

{#each periods as { label, sides } (label)}
  <div class="box" role="group" aria-label={label}>
    <p class="label eyebrow">{label}</p>
    {#each SIDES as side (side)}
      <div class="turn">
        <p class="row">
          <span class="grow small truncate"><bdi>{teams[side].name}</bdi></span>
          <span class="points numerals">{sides[side].points ?? ''}</span>
        </p>
        {#each sides[side].rolls as { label, dice, note }, line (line)}
          <p class="roll" title={label}>
            {#each dice as die, place (place)}<Die {...die} />{/each}
            <span class="soft">{note}</span>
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
  .roll span {
    margin-left: 2px;
  }
</style>
