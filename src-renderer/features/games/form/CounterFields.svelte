<script lang="ts">
  import type { CounterRule } from '../../../../src-shared/sports/definition/game-definition';
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
  import AmountBlank from '../amounts/AmountBlank.svelte';
  import Differences from '../amounts/Differences.svelte';
  import ChoiceBlank from '../blanks/ChoiceBlank.svelte';
  import Clause from '../blanks/Clause.svelte';
  import Fold from '../blanks/Fold.svelte';
  import Notes from '../blanks/Notes.svelte';
  import NumberBlank from '../blanks/NumberBlank.svelte';
  import WordBlank from '../blanks/WordBlank.svelte';
  import { yesOrNo } from '../blanks/yes-or-no';
  import { withCounterNamed } from '../draft/game-edits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';

  const { rule }: { rule: Rule<CounterRule> } = $props();
  const editor = editorInUse();
  const { game, words } = $derived(editor);
  const { name, starts = 0, worth = 0 } = $derived(rule.value);
  const others = $derived((game.counters ?? []).filter((each) => each !== rule.value));
  const from = $derived({
    rule: rule.at('starts').as(starts),
    label: 'Start',
    least: 0,
    most: GAME_LIMITS.count,
  });
  const upTo = $derived({
    rule: rule.at('most'),
    label: 'Limit',
    least: 1,
    most: GAME_LIMITS.count,
  });

  function remove(): void {
    editor.change(withCounterNamed(game, name), rule.path, rule.path);
  }
</script>

<div role="group" aria-label="Counter: {name}">
  <Clause optional={{ what: 'this counter', remove }}>
    Count
    <WordBlank
      rule={rule.at('name')}
      label="Name of the counter"
      taken={others.map((other) => other.name)}
      onchange={(to) => editor.change(withCounterNamed(game, name, to), rule.at('name').path)}
    />
    from <AmountBlank {...from} /> up to <AmountBlank {...upTo} />
    <ChoiceBlank
      rule={rule.at('ends')}
      label="At the limit"
      options={yesOrNo(`which ends the ${words.turn}`, 'and no higher')}
    />
  </Clause>
  <Differences {...from} />
  <Differences {...upTo} />
  <Notes on={[rule.path.join('.')]} />
  <Fold label="More about this counter" holds={[rule.at('one').path, rule.at('worth').path]}>
    <Clause>
      When the {words.turn} ends, each scores
      <NumberBlank
        rule={rule.at('worth').as(worth)}
        label="Worth"
        least={0}
        most={GAME_LIMITS.score}
      />
    </Clause>
    <Clause>
      Just one is called <WordBlank
        rule={rule.at('one')}
        label="Just one"
        usual={name.replace(/s$/, '')}
      />
    </Clause>
  </Fold>
</div>

<style>
  div {
    margin-bottom: var(--space-2);
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
</style>
