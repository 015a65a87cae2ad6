<!-- @component The name of a handicap or a length. Its key follows it, until the game is saved. -->
<script lang="ts">
  import type { NamedSetting } from '../../../../src-shared/sports/definition/game-definition';
  import WordBlank from '../blanks/WordBlank.svelte';
  import { keyFor } from '../draft/amount-edits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';

  const { rule, label }: { rule: Rule<NamedSetting>; label: string } = $props();
  const editor = editorInUse();

  function rename(name: string): void {
    const { key } = rule.value;
    const follows = !editor.isSavedKey(key);
    rule.set({ ...rule.value, name, key: follows ? keyFor(name, editor.game, key) : key });
  }
</script>

<WordBlank rule={rule.at('name')} {label} onchange={rename} />
