<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import type { RollRule } from '../../../../src-shared/sports/definition/game-definition';
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
  import Menu from '../../../ui/Menu.svelte';
  import Notes from '../blanks/Notes.svelte';
  import type { TurnKey } from '../draft/game-edits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import { newRoll } from '../draft/starters';
  import TurnStep from './TurnStep.svelte';

  /** `children` are more buttons, beside the one that adds a step. */
  const { turn, children }: { turn: TurnKey; children: Snippet } = $props();
  const editor = editorInUse();
  const { game } = $derived(editor);
  const parts = $derived(editor.rule.at(turn).as(game[turn] ?? []));

  function addNew(roll: RollRule): void {
    const more = {
      ...game,
      rolls: [...game.rolls, roll],
      [turn]: [...parts.value, { roll: roll.name }],
    };
    editor.change(more, parts.path, ['rolls', game.rolls.length]);
  }
</script>

{#each parts.items() as rule, index (index)}<TurnStep {rule} {parts} {turn} {index} />{/each}
<Notes on={[turn]} />
<div class="row wrap">
  <Menu
    size="small"
    icon={Plus}
    text="Add a step"
    disabled={parts.value.length >= GAME_LIMITS.parts}
    items={[
      {
        label: 'A new roll',
        disabled: game.rolls.length >= GAME_LIMITS.rolls,
        run: () => addNew(newRoll(game)),
      },
      ...game.rolls.map(({ name }) => ({
        label: `“${name}” again`,
        run: () => parts.append({ roll: name }),
      })),
    ]}
  />
  {@render children()}
</div>
