<!-- @component Takes a turn's total in place of its dice. -->
<script lang="ts">
  import type { Shortcut } from '../../src-shared/sports/sport';
  import Button from '../ui/Button.svelte';
  import type { Sitting } from './sitting.svelte';

  const { sitting, shortcut }: { sitting: Sitting; shortcut: Shortcut & { kind: 'total' } } =
    $props();
  const id = $props.id();
  let text = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!/^\s*\d{1,6}\s*$/.test(text)) sitting.refusal = 'Type the total as a whole number.';
    else if (sitting.enter({ kind: 'total', total: Number(text) })) text = '';
  }

  function onkeydown(event: KeyboardEvent): void {
    // A held key would otherwise run on back through the whole match.
    if (event.key === 'Backspace' && text === '' && !event.repeat) void sitting.backspace();
  }
</script>

<form class="row" onsubmit={submit}>
  <label class="truncate" for={id}>Total for <bdi>{sitting.names[shortcut.side]}</bdi></label>
  <input
    {id}
    class="input numerals"
    inputmode="numeric"
    autocomplete="off"
    aria-invalid={sitting.refusal ? true : undefined}
    bind:value={text}
    {onkeydown}
    {@attach (input) => input.focus()}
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
