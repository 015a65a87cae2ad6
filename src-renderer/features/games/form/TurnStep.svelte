<!-- @component One part of a turn. A roll's rules are shown where it is first made. -->
<script lang="ts">
  import type { TurnPart } from '../../../../src-shared/sports/definition/game-definition';
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
  import AmountBlank from '../amounts/AmountBlank.svelte';
  import Differences from '../amounts/Differences.svelte';
  import Clause from '../blanks/Clause.svelte';
  import KindBlank, { type RuleKind } from '../blanks/KindBlank.svelte';
  import Notes from '../blanks/Notes.svelte';
  import { firstUseOf, withoutPart, type TurnKey } from '../draft/game-edits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import type { Rule } from '../draft/rule';
  import RollBox from './RollBox.svelte';
  import RollChoice from './RollChoice.svelte';
  import RollFields from './RollFields.svelte';
  import { moves } from './row-actions';

  interface Props {
    rule: Rule<TurnPart>;
    parts: Rule<readonly TurnPart[]>;
    turn: TurnKey;
    index: number;
  }

  const { rule, parts, turn, index }: Props = $props();
  const editor = editorInUse();
  const { game, words } = $derived(editor);
  const place = $derived(rule.path.join('.'));
  const roll = $derived(
    editor.rule
      .at('rolls')
      .items()
      .find(({ value: { name } }) => name === rule.value.roll),
  );
  const shownHere = $derived(
    firstUseOf(game, rule.value.roll)?.join('.') === place ? roll : undefined,
  );
  const first = $derived(turn === 'turn' ? `Each ${words.period},` : `In ${words.extra},`);
  const opening = $derived(index === 0 ? first : 'Then');

  const times = $derived.by(() => {
    const { times: amount } = rule.value;
    if (amount === undefined || amount === 'until-ended') return null;
    return { rule: rule.at('times').as(amount), label: 'Rolls', least: 1, most: GAME_LIMITS.times };
  });
  const repeats: RuleKind<TurnPart['times']>[] = $derived([
    { label: 'once', is: (now) => now === undefined, start: () => undefined },
    { label: 'several times:', is: (now) => now !== 'until-ended', start: () => 3 },
    { label: `until the ${words.turn} is ended`, is: () => true, start: () => 'until-ended' },
  ]);

  function remove(): void {
    editor.change(withoutPart(game, turn, index), rule.path, [turn, index - 1]);
  }
</script>

{#snippet ending()}
  <KindBlank rule={rule.at('times')} label="How often" kinds={repeats} />
  {#if times}<AmountBlank {...times} />{/if}
{/snippet}
{#snippet below()}
  {#if times}<Differences {...times} />{/if}
  <Notes on={[place]} />
{/snippet}

<RollBox
  label="Step {index + 1}"
  roll={shownHere}
  actions={[
    ...moves(parts, index),
    {
      label: 'Remove this step',
      danger: true,
      divided: true,
      disabled: parts.value.length === 1,
      run: remove,
    },
  ]}
>
  {#if shownHere}
    <RollFields rule={shownHere} {opening} {ending} {below} />
  {:else}
    <Clause>
      {opening} make the roll <RollChoice rule={rule.at('roll')} label="Roll to make" />
    </Clause>
    <Clause>Make it {@render ending()}</Clause>
    {@render below()}
  {/if}
</RollBox>
