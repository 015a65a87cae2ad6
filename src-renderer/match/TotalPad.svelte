<!-- @component Takes a turn's total in place of its dice. -->
<script lang="ts">
  import type { Shortcut } from '../../src-shared/sports/sport';
  import Button from '../ui/Button.svelte';
  import { actOnKey, isDigit } from './keys';
  import type { Sitting } from './sitting.svelte';

  const { sitting, shortcut }: { sitting: Sitting; shortcut: Shortcut & { kind: 'total' } } =
    $props();
  const id = $props.id();
  let text = $state('');
  let input: HTMLInputElement;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!/^\s*\d{1,6}\s*$/.test(text)) sitting.refusal = 'Type the total as a whole number.';
    else if (sitting.enter({ kind: 'total', total: Number(text) })) text = '';
    input.focus();
    // A refused total is typed over.
    input.select();
  }

  /** A digit reaches the field from wherever the focus has gone. */
  function typeHere(digit: string): void {
    text += digit;
    input.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    // A held key would otherwise run on back through the whole match.
    if (event.key === 'Backspace' && text === '' && !event.repeat) void sitting.backspace();
  }
</script>

<svelte:document
  onkeydown={(event) => actOnKey(event, (key) => isDigit(key) && (() => typeHere(key)))}
/>

<form class="row" onsubmit={submit}>
  <label class="truncate" for={id}>Total for <bdi>{sitting.names[shortcut.side]}</bdi></label>
  <input
    {id}
    class="input numerals"
    data-keypad
    inputmode="numeric"
    autocomplete="off"
    aria-invalid={sitting.refusal ? true : undefined}
    bind:this={input}
    bind:value={text}
    {onkeydown}
    {@attach (field) => field.focus()}
  />
  <Button look="primary" size="large" type="submit" key="Enter">Add</Button>
</form>

<style>
  label {
    font-weight: 600;
  }
  input {
    flex: none;
    width: 5.5rem;
    height: 2.9rem;
    font-size: 1.7rem;
    text-align: center;
  }
</style>
