<!-- @component How a handicap or a length is explained, and what the command calls it. -->
<script lang="ts">
  import type { NamedSetting } from '../../../../src-shared/sports/definition/game-definition';
  import Clause from '../blanks/Clause.svelte';
  import WordBlank from '../blanks/WordBlank.svelte';
  import type { Rule } from '../draft/rule';

  const { rule }: { rule: Rule<NamedSetting> } = $props();
</script>

<Clause>
  Explain it as <WordBlank
    rule={rule.at('hint')}
    label="Explanation"
    usual="a sentence of your own"
  />
</Clause>
<Clause>
  Team lists and the command call it <WordBlank rule={rule.at('key')} label="Name for programs" />
</Clause>
