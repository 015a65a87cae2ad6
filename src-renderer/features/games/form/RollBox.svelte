<!-- @component The frame around one roll, with its name and its menu. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RollRule } from '../../../../src-shared/sports/definition/game-definition';
  import Menu from '../../../ui/Menu.svelte';
  import type { MenuItem } from '../../../ui/option';
  import WordBlank from '../blanks/WordBlank.svelte';
  import { withRollNamed } from '../draft/game-edits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';

  interface Props {
    label: string;
    /** Left out where the roll's rules are shown elsewhere. */
    roll?: Rule<RollRule>;
    actions: readonly MenuItem[];
    children: Snippet;
  }

  const { label, roll, actions, children }: Props = $props();
  const editor = editorInUse();
  const others = $derived(editor.game.rolls.filter((each) => each !== roll?.value));

  function rename({ value, path }: Rule<RollRule>, name: string): void {
    editor.change(withRollNamed(editor.game, value.name, name), [...path, 'name']);
  }
</script>

<div class="box" role="group" aria-label={label}>
  <div class="row">
    <span class="eyebrow">{label}</span>
    <span class="grow">
      {#if roll}
        <WordBlank
          rule={roll.at('name')}
          label="Name of the roll"
          taken={others.map(({ name }) => name)}
          onchange={(name) => rename(roll, name)}
        />
      {/if}
    </span>
    <Menu size="small" label="Move or remove this roll" items={actions} />
  </div>
  {@render children()}
</div>

<style>
  .box {
    margin-block: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
  }
  .row {
    margin-bottom: var(--space-1);
  }
</style>
