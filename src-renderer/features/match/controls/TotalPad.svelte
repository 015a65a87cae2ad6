<!-- @component Takes each turn's total in place of its dice, in the shape of the score sheet. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { actOnKey, isDigit } from '../../../state/play-keys';
  import type { MatchSession } from '../session/match-session.svelte';
  import { focusOpenField } from '../sheet/grid-keys';
  import { cellsOf, keyOfTurn, readPeriodSheet } from '../sheet/period-sheet';
  import SheetGrid from '../sheet/SheetGrid.svelte';

  const { session }: { session: MatchSession } = $props();
  const { sport, match, teams } = $derived(session);
  let pad: HTMLElement;
  /** Whether the sheet's latest change was typed here, and so has placed the focus itself. */
  let typedHere = false;

  const settled = $derived({ ...cellsOf(session.timeline), ...session.ahead });
  /** With the cell that is being typed in. */
  let cells = $derived(settled);
  const table = $derived(readPeriodSheet(sport, match.terms, cells));

  function onsettle(): void {
    if (cells === settled) return;
    typedHere = true;
    void session.fill(cells);
  }

  // At first, and after an undo, typing goes on in the first empty cell.
  $effect(() => {
    void settled;
    if (!typedHere) void untrack(tick).then(() => pad && focusOpenField(pad));
    typedHere = false;
  });

  /** Sends a digit to the sheet, even if the focus is elsewhere. */
  function typeHere(digit: string): void {
    if (focusOpenField(pad)) document.execCommand('insertText', false, digit);
  }
</script>

<svelte:document
  onkeydown={(event) => actOnKey(event, (key) => isDigit(key) && (() => typeHere(key)))}
/>

<div class="pad" role="group" aria-label="Totals" bind:this={pad}>
  <SheetGrid
    {teams}
    {cells}
    {table}
    keypad
    due={keyOfTurn(session.timeline.state)}
    onwrite={(key, cell) => (cells = { ...cells, [key]: cell })}
    {onsettle}
    onnext={(from) => focusOpenField(pad, from) || focusOpenField(pad)}
  />
</div>

<style>
  .pad {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 2px;
    width: 100%;
  }
</style>
