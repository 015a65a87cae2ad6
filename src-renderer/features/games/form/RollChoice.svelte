<!-- @component Chooses one of the game's rolls, or makes a new one. -->
<script lang="ts">
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';

  import ChoiceBlank from '../blanks/ChoiceBlank.svelte';
  import { editorInUse } from '../draft/game-editor.svelte';
  import { withValue, type Rule } from '../draft/rule';
  import { newRoll } from '../draft/starters';

  const { rule, label }: { rule: Rule<string>; label: string } = $props();
  const editor = editorInUse();
  const { game } = $derived(editor);

  function makeNew(): void {
    const roll = newRoll(game);
    const more = withValue({ ...game, rolls: [...game.rolls, roll] }, rule.path, roll.name);
    editor.change(more, rule.path, ['rolls', game.rolls.length]);
  }
</script>

<ChoiceBlank
  {rule}
  {label}
  options={game.rolls.map(({ name }) => ({ value: name, label: name }))}
/>
{#if game.rolls.length < GAME_LIMITS.rolls}
  <button class="link small" type="button" onclick={makeNew}>or a new roll</button>
{/if}
