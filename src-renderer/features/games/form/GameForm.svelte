<!-- @component A game's rules as sentences to fill in. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { listed } from '../../../../src-shared/base/words';
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
  import Button from '../../../ui/Button.svelte';
  import Notes from '../blanks/Notes.svelte';
  import { callersOf, firstUseOf, withoutExtraTurn, withRollNamed } from '../draft/game-edits';
  import { editorInUse } from '../draft/game-editor.svelte';
  import { newCounter, newRoll } from '../draft/starters';
  import CounterFields from './CounterFields.svelte';
  import FormCard from './FormCard.svelte';
  import MatchCard from './MatchCard.svelte';
  import NameCard from './NameCard.svelte';
  import RollBox from './RollBox.svelte';
  import RollFields from './RollFields.svelte';
  import TurnSteps from './TurnSteps.svelte';

  const editor = editorInUse();
  const { rule, game, words } = $derived(editor);
  const counters = $derived(rule.at('counters'));
  const otherRolls = $derived(
    rule
      .at('rolls')
      .items()
      .filter(({ value }) => !firstUseOf(game, value.name)),
  );

  function openingOf(roll: string): string {
    const callers = [...new Set(callersOf(game, roll))].map((name) => `“${name}”`);
    return callers.length > 0 ? `After ${listed(callers, 'or')},` : 'When a row calls for it,';
  }

  function addExtraTurn(): void {
    const roll = newRoll(game);
    const more = { ...game, rolls: [...game.rolls, roll], extraTurn: [{ roll: roll.name }] };
    editor.change(more, ['extraTurn'], ['rolls', game.rolls.length]);
  }
</script>

{#snippet addCounter()}
  <Button
    size="small"
    icon={Plus}
    disabled={(game.counters?.length ?? 0) >= GAME_LIMITS.counters}
    onclick={() => counters.append(newCounter(game))}
  >
    Add a counter
  </Button>
{/snippet}

<NameCard />
<FormCard title="Each side’s {words.turn}">
  <TurnSteps turn="turn">
    {#if !game.counters?.length}{@render addCounter()}{/if}
    {#if !game.extraTurn}
      <Button size="small" icon={Plus} onclick={addExtraTurn}>
        Different rolls in {words.extra}
      </Button>
    {/if}
  </TurnSteps>
  <Notes on={['rolls']} />
</FormCard>

{#if otherRolls.length > 0}
  <FormCard title="Rolls that a row calls for">
    {#each otherRolls as roll, index (roll.path.join())}
      {const remove = (): void =>
        editor.change(withRollNamed(game, roll.value.name), roll.path, ['rolls'])}
      <RollBox
        label="Called roll {index + 1}"
        {roll}
        actions={[{ label: 'Remove this roll', danger: true, run: remove }]}
      >
        <RollFields rule={roll} opening={openingOf(roll.value.name)} />
      </RollBox>
    {/each}
  </FormCard>
{/if}

{#if game.counters?.length}
  <FormCard title="Counters">
    <p class="soft small">
      They start afresh every {words.turn}, and the rows of a table change them.
    </p>
    {#each counters.items() as counter, index (index)}<CounterFields rule={counter} />{/each}
    <Notes on={['counters']} />
    {@render addCounter()}
  </FormCard>
{/if}

<MatchCard />

{#if game.extraTurn}
  <FormCard title="In {words.extra}">
    <TurnSteps turn="extraTurn">
      <Button
        size="small"
        onclick={() => editor.change(withoutExtraTurn(game), ['extraTurn'], ['level'])}
      >
        Use the usual rolls
      </Button>
    </TurnSteps>
  </FormCard>
{/if}
