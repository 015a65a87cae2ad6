<!-- @component What a row of a table does besides scoring, in the order that it happens. -->
<script lang="ts">
  import type {
    CounterChange,
    RowRule,
  } from '../../../../src-shared/sports/definition/game-definition';
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
  import ChoiceBlank from '../blanks/ChoiceBlank.svelte';
  import Clause from '../blanks/Clause.svelte';
  import Indent from '../blanks/Indent.svelte';
  import KindBlank, { type RuleKind } from '../blanks/KindBlank.svelte';
  import NumberBlank from '../blanks/NumberBlank.svelte';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';
  import RollChoice from './RollChoice.svelte';

  type Condition = NonNullable<RowRule['if']>;

  const { rule }: { rule: Rule<RowRule> } = $props();
  const editor = editorInUse();
  const row = $derived(rule.value);
  const counters = $derived(
    (editor.game.counters ?? []).map(({ name }) => ({ value: name, label: name })),
  );
  const COUNT = { least: 0, most: GAME_LIMITS.count };

  function conditions({ counter, atLeast, atMost }: Condition): RuleKind<Condition>[] {
    const bound = atLeast ?? atMost ?? 1;
    return [
      {
        label: 'at least',
        is: (now) => now.atMost === undefined,
        start: () => ({ counter, atLeast: bound }),
      },
      {
        label: 'at most',
        is: (now) => now.atLeast === undefined,
        start: () => ({ counter, atMost: bound }),
      },
      { label: 'from', is: () => true, start: () => ({ counter, atLeast: bound, atMost: bound }) },
    ];
  }

  function changes({ counter }: CounterChange): RuleKind<CounterChange>[] {
    return [
      {
        label: 'up by',
        is: (now) => 'by' in now && now.by >= 0,
        start: () => ({ counter, by: 1 }),
      },
      { label: 'down by', is: (now) => 'by' in now, start: () => ({ counter, by: -1 }) },
      { label: 'to', is: () => true, start: () => ({ counter, to: 0 }) },
    ];
  }

  function without(key: keyof RowRule, what: string): { what: string; remove: () => void } {
    return { what, remove: () => rule.at(key).remove() };
  }
</script>

{#if row.if || row.scoreCounter !== undefined || row.change?.length || row.call !== undefined || row.ends}
  <Indent label="What else it does">
    {#if row.if}
      {const only = $derived(rule.at('if').as(row.if))}
      {const { atLeast, atMost } = $derived(only.value)}
      <Clause optional={without('if', 'the condition')}>
        Only with
        <KindBlank rule={only} label="Kind of condition" kinds={conditions(only.value)} />
        {#if atLeast !== undefined || atMost === undefined}
          <NumberBlank rule={only.at('atLeast').as(atLeast ?? 0)} label="At least" {...COUNT} />
        {/if}
        {#if atMost !== undefined}
          {#if atLeast !== undefined}to{/if}
          <NumberBlank rule={only.at('atMost').as(atMost)} label="At most" {...COUNT} />
        {/if}
        <ChoiceBlank rule={only.at('counter')} label="Counter it depends on" options={counters} />
      </Clause>
    {/if}
    {#if row.scoreCounter !== undefined}
      <Clause optional={without('scoreCounter', 'scoring the counter')}>
        Also score the
        <ChoiceBlank rule={rule.at('scoreCounter')} label="Counter to score" options={counters} />
      </Clause>
    {/if}
    {#each rule.at('change').items() as change, index (index)}
      <Clause optional={{ what: 'the change', remove: () => change.remove() }}>
        Move the <ChoiceBlank
          rule={change.at('counter')}
          label="Counter to change"
          options={counters}
        />
        <KindBlank rule={change} label="Kind of change" kinds={changes(change.value)} />
        {#if 'by' in change.value}
          {const by = $derived(change.as(change.value).at('by'))}
          <NumberBlank
            rule={by.as(Math.abs(by.value))}
            label="By how many"
            least={1}
            most={COUNT.most}
            onchange={(size) => by.set(by.value < 0 ? -size : size)}
          />
        {:else}
          <NumberBlank rule={change.as(change.value).at('to')} label="To how many" {...COUNT} />
        {/if}
      </Clause>
    {/each}
    {#if row.call !== undefined}
      <Clause optional={without('call', 'the call for a roll')}>
        Go on to <RollChoice rule={rule.at('call').as(row.call)} label="Roll to make next" />
      </Clause>
    {/if}
    {#if row.ends}
      <Clause optional={without('ends', `ending the ${editor.words.turn}`)}>
        The {editor.words.turn} is over.
      </Clause>
    {/if}
  </Indent>
{/if}
