<script lang="ts">
  import type { RerollRule } from '../../../../src-shared/sports/definition/game-definition';
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
  import Button from '../../../ui/Button.svelte';
  import AmountBlank from '../amounts/AmountBlank.svelte';
  import Differences from '../amounts/Differences.svelte';
  import SettingName from '../amounts/SettingName.svelte';
  import SettingNotes from '../amounts/SettingNotes.svelte';
  import ChoiceBlank from '../blanks/ChoiceBlank.svelte';
  import Clause from '../blanks/Clause.svelte';
  import FacesBlank from '../blanks/FacesBlank.svelte';
  import Fold from '../blanks/Fold.svelte';
  import Indent from '../blanks/Indent.svelte';
  import { keyFor, settingsIn } from '../draft/amount-edits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';
  import { unusedName } from '../draft/starters';

  const { rule }: { rule: Rule<RerollRule> } = $props();
  const editor = editorInUse();
  const { faces, handicap } = $derived(rule.value);
  const coloured = $derived({
    rule: rule.at('coloured').as(rule.value.coloured ?? 0),
    label: 'Coloured dice',
    least: 0,
    most: GAME_LIMITS.dice,
  });

  function makeHandicap(): void {
    const name = unusedName('Re-roll faces', settingsIn(editor.game));
    rule.at('handicap').reshape({ key: keyFor(name, editor.game), name });
  }
</script>

<Clause optional={{ what: 'the re-roll', remove: () => rule.remove() }}>
  Roll every <FacesBlank rule={rule.at('faces')} label="Faces to roll again" /> once more,
  <ChoiceBlank
    rule={rule.at('to')}
    label="What the new dice do"
    options={[
      { value: 'add', label: 'and both count' },
      { value: 'replace', label: 'in its place' },
    ]}
  />
</Clause>
<Indent label="More about the re-roll">
  <Fold label="More about the re-roll" holds={[rule.at('handicap').path, coloured.rule.path]}>
    {#if handicap}
      {const own = $derived(rule.at('handicap').as(handicap))}
      <Clause optional={{ what: 'this handicap', remove: () => own.remove() }}>
        <SettingName rule={own} label="Name of the handicap" />: each side may have faces of its
        own.
      </Clause>
      <Indent label="Handicap: {handicap.name}">
        {#each ['home', 'visitor'] as const as side (side)}
          <Clause>
            With home advantage, give {editor.words[side]}
            <FacesBlank
              rule={own.at(side).as(handicap[side] ?? faces)}
              label="Faces for {editor.words[side]}"
            />
          </Clause>
        {/each}
        <SettingNotes rule={own} />
      </Indent>
    {:else}
      <Clause>
        <Button size="small" onclick={makeHandicap}>Let a handicap choose the faces</Button>
      </Clause>
    {/if}
    <Clause>
      <AmountBlank {...coloured} /> of the dice are of another colour, and also re-roll the lowest face
      left out.
    </Clause>
    <Differences {...coloured} />
  </Fold>
</Indent>
