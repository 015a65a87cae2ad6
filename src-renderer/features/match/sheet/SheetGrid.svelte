<!-- @component A match's score sheet to type into: a row for each team, a column for each period. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { SIDES, type PerSide } from '../../../../src-shared/base/side';
  import { inProse } from '../../../../src-shared/base/words';
  import type { SheetCell, SheetCells } from '../../../../src-shared/library/drafts';
  import type { Badge } from '../../../../src-shared/teams/team';
  import TeamName from '../../../parts/teams/TeamName.svelte';
  import { cellAt, cellKey, isBlank, type SheetTable } from './cells';
  import DiceField from './DiceField.svelte';
  import { moveByArrow } from './grid-keys';

  interface Props {
    teams: PerSide<Badge>;
    cells: SheetCells;
    table: SheetTable;
    /** Gives each cell a field for its dice. Without that, a typed total replaces them. */
    withDice?: boolean;
    /** Leaves the letter keys, and undo, to the match. */
    keypad?: boolean;
    /** The cell whose turn it is, in a match that is being played. */
    due?: string;
    onwrite: (key: string, cell: SheetCell) => void;
    /** Called when a cell is left, or Enter is pressed in it. */
    onsettle?: () => void;
    /** Called after Enter in a cell that has no mistake, to move the focus on. */
    onnext: (from: HTMLInputElement) => void;
  }

  const { teams, cells, table, withDice, keypad, due, onwrite, onsettle, onnext }: Props = $props();
  const id = $props.id();
  let grid: HTMLElement;
  /** The cell being typed in. The 4 of 45 is no mistake, so it is judged only once it is left. */
  let typing = $state<string | null>(null);

  const columns = $derived(
    table.columns.map(({ label, name, sides }, column) => ({
      label,
      places: SIDES.map((side) => {
        const key = cellKey(column, side);
        const fault = key === typing ? null : sides[side].fault;
        const where = `${inProse(teams[side].name)}, ${name}`;
        const faultId = `${id}-${column}-${side}`;
        const cell = cellAt(cells, column, side);
        return { ...sides[side], side, key, fault, where, faultId, cell };
      }),
    })),
  );
  const mistakes = $derived(columns.flatMap(({ places }) => places).filter(({ fault }) => fault));

  function write(key: string, cell: SheetCell): void {
    typing = key;
    onwrite(key, cell);
  }

  function settle(): void {
    if (typing === null) return;
    typing = null;
    onsettle?.();
  }

  async function onkeydown(
    event: KeyboardEvent & { currentTarget: HTMLInputElement },
  ): Promise<void> {
    const field = event.currentTarget;
    if (event.key !== 'Enter') return moveByArrow(event, grid, field);
    event.preventDefault();
    settle();
    await tick();
    if (field.ariaInvalid) field.select();
    else if (field.isConnected) onnext(field);
  }
</script>

{#snippet figures(label: string, values: PerSide<number> | null)}
  <div class="column figures" role="group" aria-label={label}>
    <span class="eyebrow" aria-hidden="true">{label}</span>
    {#each SIDES as side (side)}
      <span class="figure numerals">
        <span class="visually-hidden">{teams[side].name}</span>
        {values?.[side] ?? '–'}
      </span>
    {/each}
  </div>
{/snippet}

<div class={['grid', { 'with-dice': withDice }]} bind:this={grid}>
  <div class="column names">
    <span></span>
    {#each SIDES as side (side)}<span class="name"><TeamName team={teams[side]} /></span>{/each}
  </div>
  {#if table.headStart}{@render figures('Start', table.headStart)}{/if}
  {#each columns as { label, places }, column (column)}
    <div class="column period">
      <span class="eyebrow" aria-hidden="true">{label}</span>
      {#each places as place (place.key)}
        {const { key, cell, side, fault, where, points } = $derived(place)}
        {const shared = $derived({
          'aria-invalid': fault ? true : undefined,
          'aria-describedby': fault ? place.faultId : undefined,
          'data-open': isBlank(cell) && !place.unused ? '' : undefined,
          onblur: settle,
          onkeydown,
        })}
        {const fromDice = $derived(cell.dice === '' ? '' : String(points ?? ''))}
        <div class={['cell', { unused: place.unused, due: key === due }]}>
          {#if withDice}
            <div class="rolls">
              <DiceField
                aria-label="Dice of {where}"
                placeholder={place.unused ? '' : 'Dice'}
                data-row="{side} dice"
                value={cell.dice}
                rolls={place.rolls}
                wanted={place.wanted}
                oninput={(event) => write(key, { ...cell, dice: event.currentTarget.value })}
                {...shared}
              />
            </div>
          {/if}
          <input
            class="input numerals total"
            inputmode="numeric"
            autocomplete="off"
            maxlength="6"
            aria-label={where}
            placeholder={place.unused ? '×' : fromDice}
            data-row={side}
            data-keypad={keypad ? '' : undefined}
            value={cell.total}
            onfocus={(event) => event.currentTarget.select()}
            oninput={(event) =>
              write(key, { total: event.currentTarget.value, dice: withDice ? cell.dice : '' })}
            {...shared}
          />
        </div>
      {/each}
    </div>
  {/each}
  {@render figures('Total', table.totals)}
</div>
{#each mistakes as { key, faultId, where, fault } (key)}
  <p id={faultId} class="mistake small" role="alert">{where}: {fault}</p>
{/each}

<style>
  .grid {
    --die: 1.15rem;
    --cell: 2.2rem;
    position: relative;
    display: grid;
    grid-auto-columns: auto;
    grid-auto-flow: column;
    grid-template: repeat(3, auto) / minmax(6rem, 13rem);
    justify-content: start;
    gap: 3px;
    max-width: 100%;
    scroll-padding-inline: 13rem 4rem;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .column {
    display: grid;
    grid-row: 1 / 4;
    grid-template: subgrid / minmax(0, 1fr);
  }
  .names {
    position: sticky;
    z-index: 1;
    left: 0;
    background: var(--card);
  }
  .figures {
    min-width: 2.9rem;
  }
  .eyebrow {
    padding: 0 2px;
    text-align: center;
    text-transform: none;
    white-space: nowrap;
  }
  .name,
  .figure {
    display: flex;
    align-items: center;
    height: var(--cell);
  }
  .name {
    padding-right: var(--space-2);
    font-weight: 700;
  }
  .figure {
    justify-content: center;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 1.35rem;
  }
  .figures:last-child {
    position: sticky;
    right: 0;
    background: var(--card);
  }
  .figures:last-child .figure {
    background: var(--board);
    color: var(--lamp);
  }
  .period {
    min-width: 2rem;
  }
  .cell {
    display: flex;
    align-items: start;
    justify-content: center;
    gap: 2px;
  }
  .total {
    flex: 0 1 3.1rem;
    width: 3.1rem;
    height: var(--cell);
    min-height: 0;
    padding: 0;
    font-size: 1.35rem;
    text-align: center;
  }
  .total::placeholder {
    font-style: normal;
  }
  .unused :global(.input) {
    border-style: dashed;
    background: none;
  }
  .due .total {
    background: var(--warn-soft);
  }
  .with-dice {
    row-gap: var(--space-1);
  }
  .with-dice .period {
    min-width: 9.5rem;
    padding: 0 var(--space-1);
  }
  .with-dice .total {
    flex: none;
    width: 2.6rem;
  }
  .rolls {
    display: grid;
    flex: 0 1 20rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    width: 20rem;
    min-width: 0;
  }
  .rolls :global(.input) {
    height: var(--cell);
    min-height: 0;
    padding: 0 var(--space-2);
  }
  .mistake {
    color: var(--bad);
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
