<!-- @component A scorer's paper card, with a row for each side. -->
<script lang="ts">
  import { SIDES, type PerSide } from '../../../../src-shared/base/side';
  import type { Badge } from '../../../../src-shared/teams/team';
  import TeamMark from '../../teams/TeamMark.svelte';
  import type { CardColumn } from './line-score';

  interface Props {
    label: string;
    /** What the columns are: "Hole". */
    corner: string;
    columns: readonly CardColumn[];
    teams: PerSide<Badge>;
  }

  const { label, corner, columns, teams }: Props = $props();
  const MARKS = { under: ', under par', over: ', over par' };
</script>

<table class="numerals" aria-label={label} style:--columns={columns.length}>
  <thead>
    <tr>
      <th scope="col">{corner}</th>
      {#each columns as { head }, place (place)}<th scope="col">{head}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each SIDES as side (side)}
      <tr>
        <th scope="row">
          <TeamMark team={teams[side]} /><span class="visually-hidden">{teams[side].name}</span>
        </th>
        {#each columns as { cells, summary }, place (place)}
          {const { text, mark, now } = $derived(cells[side])}
          <td class={{ now, summary }}>
            <span class={mark}>{text}</span>{#if mark}<span class="visually-hidden">
                {MARKS[mark]}
              </span>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    overflow: hidden;
    margin-block: 0.35em 0.15em;
    border-radius: 0.3em;
    border-spacing: 0;
    background: light-dark(#fbf5e4, #e6dcc4);
    color: #221d18;
    line-height: 1.3;
    text-align: center;
    white-space: nowrap;
  }
  thead th {
    max-width: 9em;
    padding: 0 0.45em;
    overflow: hidden;
    background: #25543f;
    color: #f7efdd;
    font: 700 0.72em/1.5 var(--font);
    text-overflow: ellipsis;
  }
  thead th::first-letter {
    text-transform: uppercase;
  }
  tbody th {
    position: relative;
    padding: 0 0.3em;
    font-size: 0.9em;
    font-weight: inherit;
  }
  td {
    position: relative;
    min-width: min(2.3em, 31em / var(--columns));
    padding: 0.08em 0.05em;
    border-left: 1px solid #221d1833;
  }
  tbody tr + tr > * {
    border-top: 1px solid #221d1833;
  }
  .summary {
    padding-inline: 0.4em;
    background: #221d1812;
  }
  .now {
    background: var(--lamp);
  }
  .under,
  .over {
    display: inline-block;
    min-width: 1.3em;
    box-shadow: inset 0 0 0 0.07em;
  }
  .under {
    border-radius: 50%;
    color: #a3200c;
  }
</style>
