<!-- @component A word or a name in a sentence. -->
<script lang="ts">
  import { nameKey } from '../../../../src-shared/base/name';
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';

  interface Props {
    rule: Rule<string | undefined>;
    label: string;
    /** What is said if it is left blank. Only a word that the game can do without has one. */
    usual?: string;
    /** Names that it must not share. One of these is not passed on, as rules refer by name. */
    taken?: readonly string[];
    onchange?: (word: string) => void;
  }

  const { rule, label, usual, taken = [], onchange }: Props = $props();
  const editor = editorInUse();
  let clash = $state(false);

  function type(word: string): void {
    clash = taken.some((name) => nameKey(name) === nameKey(word));
    if (clash) return;
    if (onchange) onchange(word);
    else rule.set(usual !== undefined && word.trim() === '' ? undefined : word);
  }

  function leave(input: HTMLInputElement): void {
    input.value = rule.value ?? '';
    clash = false;
  }
</script>

<input
  class="input blank"
  dir="auto"
  autocomplete="off"
  maxlength={2 * GAME_LIMITS.sentence}
  aria-label={label}
  placeholder={usual}
  value={rule.value ?? ''}
  oninput={(event) => type(event.currentTarget.value)}
  onblur={(event) => leave(event.currentTarget)}
  {...editor.attributesFor(rule.path)}
/>
{#if clash}<span class="small" role="alert">Another has that name.</span>{/if}

<style>
  input {
    min-width: 4.5rem;
  }
  input::placeholder {
    font-weight: 400;
  }
  span {
    color: var(--bad);
  }
</style>
