<script lang="ts">
  import { SIDES } from '../../../src-shared/base/side';
  import type { BoxScore } from '../../../src-shared/sports/core/paper';
  import TeamMark from '../../parts/teams/TeamMark.svelte';
  import { inkOn } from '../../../src-shared/base/colour';
  import PeriodBoxes from './PeriodBoxes.svelte';
  import type { MatchSession } from './session/match-session.svelte';

  const { session }: { session: MatchSession } = $props();
  const { sport, shown, names, teams } = $derived(session);
  const box = $derived(sport.boxScore(shown, names));
</script>

{#snippet table(title: string, rows: BoxScore['line'])}
  <table class="table small">
    <thead>
      <tr>
        <th scope="col">{title}</th>
        {#each SIDES as side (side)}<th scope="col" class="number" title={teams[side].name}>
            <TeamMark team={teams[side]} /><span class="visually-hidden">{teams[side].name}</span>
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { label, values }, index (index)}
        <tr>
          <th scope="row">{label}</th>
          {#each SIDES as side (side)}<td class="number">{values[side]}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<div class="stack">
  {#each box.sections as section, index (index)}
    {#if section.kind === 'periods'}
      <PeriodBoxes periods={section.periods} {session} />
      {#if section.coloured}<p class="soft small">A coloured die {section.coloured}.</p>{/if}
    {:else if section.kind === 'stats'}
      {@render table(section.title, section.rows)}
    {:else if section.kind === 'grid'}
      <p class="heading small">{section.title}</p>
      {#each section.rows as { label, cells } (label)}
        <div>
          <p class="eyebrow">{label}</p>
          <ol class="cells plain-list">
            {#each cells as { text, winner, marked }, place (place)}
              {const { colour, name } = $derived(teams[winner])}
              <li
                class={{ marked }}
                style:background={colour}
                style:color={inkOn(colour)}
                title={name}
              >
                {text}<span class="visually-hidden">, {name}{marked ? ', marked' : ''}</span>
              </li>
            {/each}
          </ol>
        </div>
      {/each}
      <p class="soft small">{section.legend}</p>
    {/if}
  {/each}
  {@render table('Score', box.line)}
  {#each box.notes as note (note)}<p class="soft small">{note}</p>{/each}
</div>

<style>
  .table :is(th, td) {
    padding: 0.2rem var(--space-1);
  }
  .table .number {
    position: relative;
    padding-left: var(--space-3);
  }
  .heading {
    font-weight: 700;
  }
  .cells {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  li {
    position: relative;
    min-width: 1.9rem;
    padding: 1px 3px;
    border-radius: 3px;
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .marked {
    outline: 2px solid var(--ink);
    font-weight: 800;
    text-decoration: underline;
  }
</style>
