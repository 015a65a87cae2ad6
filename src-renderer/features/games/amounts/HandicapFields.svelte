<script lang="ts">
  import type { NumberHandicap } from '../../../../src-shared/sports/definition/game-definition';
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
  import ChoiceBlank from '../blanks/ChoiceBlank.svelte';
  import Clause from '../blanks/Clause.svelte';
  import Fold from '../blanks/Fold.svelte';
  import NumberBlank from '../blanks/NumberBlank.svelte';
  import WordBlank from '../blanks/WordBlank.svelte';
  import { yesOrNo } from '../blanks/yes-or-no';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';
  import SettingName from './SettingName.svelte';
  import SettingNotes from './SettingNotes.svelte';

  const { rule, remove }: { rule: Rule<NumberHandicap>; remove: () => void } = $props();
  const editor = editorInUse();
  const { words } = $derived(editor);
  const { name, most, home = 0 } = $derived(rule.value);
  const rarer = $derived(['hint', 'key', 'one', 'home'].map((key) => [...rule.path, key]));
</script>

<div role="group" aria-label="Handicap: {name}">
  <Clause optional={{ what: 'this handicap', remove }}>
    <SettingName {rule} label="Name of the handicap" />: a side may have up to
    <NumberBlank rule={rule.at('most')} label="Most" least={1} most={GAME_LIMITS.handicap} />
    <ChoiceBlank
      rule={rule.at('subtracts')}
      label="More or fewer"
      options={yesOrNo('fewer', 'more')}
    />
    <ChoiceBlank
      rule={rule.at('applies')}
      label="When it applies"
      options={[
        { value: 'each', label: `each ${words.period}` },
        { value: 'always', label: `each ${words.period}, and in ${words.extra}` },
        { value: 'first', label: `in the first ${words.period}` },
        { value: 'last', label: `in the last ${words.period}` },
        { value: 'shared', label: `shared among the ${words.periods}` },
      ]}
    />
  </Clause>
  <Fold label="More about this handicap" holds={rarer}>
    <Clause>
      It makes a side
      <ChoiceBlank
        rule={rule.at('hurts')}
        label="Its effect"
        options={yesOrNo('weaker', 'stronger')}
      />
      and is
      <ChoiceBlank
        rule={rule.at('fine')}
        label="Its use"
        options={yesOrNo('for the small steps of ratings', 'for everyday use')}
      />
    </Clause>
    <Clause>
      With home advantage, give {words.home}
      <NumberBlank rule={rule.at('home').as(home)} label="With home advantage" least={0} {most} />
    </Clause>
    <Clause>
      Just one is called
      <WordBlank
        rule={rule.at('one')}
        label="Just one"
        usual={name.toLowerCase().replace(/s$/, '')}
      />
    </Clause>
    <SettingNotes {rule} />
  </Fold>
</div>
