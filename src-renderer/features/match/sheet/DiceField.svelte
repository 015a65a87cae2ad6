<!-- @component Dice typed as digits, and drawn under them. Clicking a die selects its digit. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { RollLine } from '../../../../src-shared/sports/core/paper';
  import Die from '../../../parts/dice/Die.svelte';

  interface Props extends HTMLInputAttributes {
    value: string;
    /** What the rules make of the first dice. The rest are drawn plain. */
    rolls: readonly RollLine[];
    /** Empty places to draw after the dice. */
    wanted: number;
  }

  let { value, rolls, wanted, ...rest }: Props = $props();
  let field: HTMLInputElement;
  /** Where in the text the one selected digit is. */
  let selected = $state<number | null>(null);

  const lines = $derived.by(() => {
    const digits = [...value.matchAll(/[1-6]/g)].map((found) => ({
      at: found.index,
      die: { face: Number(found[0]) },
    }));
    const read = rolls.map(({ dice, note }) => ({
      note,
      dice: digits.splice(0, dice.length).map(({ at, die }, n) => ({ at, die: dice[n] ?? die })),
    }));
    return [...read, { note: '', dice: digits }];
  });

  export function input(): HTMLInputElement {
    return field;
  }

  function follow(): void {
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd];
    selected = end === start + 1 ? start : null;
  }

  function select(event: MouseEvent, at: number): void {
    event.preventDefault();
    field.focus();
    field.setSelectionRange(at, at + 1);
  }
</script>

<svelte:document
  onselectionchange={() => (document.activeElement === field ? follow() : (selected = null))}
/>

<input
  class="input numerals"
  inputmode="numeric"
  autocomplete="off"
  maxlength="4000"
  {value}
  bind:this={field}
  {...rest}
/>
<!-- The field holds the same dice for the keyboard and for screen readers. -->
<div class="dice" aria-hidden="true">
  {#each lines as { dice, note }, line (line)}
    <span class="roll" title={note}>
      {#each dice as { at, die } (at)}
        <!-- svelte-ignore a11y_no_static_element_interactions -->
        <span class={['pick', { selected: at === selected }]} onmousedown={(e) => select(e, at)}>
          <Die {...die} decorative />
        </span>
      {/each}
      {#each { length: line === rolls.length ? wanted : 0 }, place (place)}<Die
          face={null}
        />{/each}
    </span>
  {/each}
</div>

<style>
  input {
    font-size: 1.15rem;
    letter-spacing: 0.08em;
  }
  .dice {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: calc(var(--die) * 0.2) calc(var(--die) * 0.45);
    min-height: var(--die);
  }
  .roll {
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--die) * 0.08);
  }
  .roll:not(:has(*)) {
    display: none;
  }
  .pick {
    display: flex;
    border-radius: 21%;
    cursor: pointer;
  }
  .pick:hover,
  .selected {
    outline: 2px solid var(--line-strong);
  }
  .pick.selected {
    outline: 3px solid var(--focus);
  }
</style>
