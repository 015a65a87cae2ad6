<!-- @component How long a match is, who starts, and who wins. -->
<script lang="ts">
  import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
  import Button from '../../../ui/Button.svelte';
  import ChoiceBlank from '../blanks/ChoiceBlank.svelte';
  import Clause from '../blanks/Clause.svelte';
  import Fold from '../blanks/Fold.svelte';
  import Notes from '../blanks/Notes.svelte';
  import NumberBlank from '../blanks/NumberBlank.svelte';
  import { yesOrNo } from '../blanks/yes-or-no';
  import { editorInUse } from '../draft/game-editor.svelte';
  import FormCard from './FormCard.svelte';

  const editor = editorInUse();
  const { rule, game, words } = $derived(editor);
  const starts = $derived(rule.at('starts'));
  const sides = $derived([
    { value: 'visitor', label: words.visitor },
    { value: 'home', label: words.home },
  ] as const);
  const spread = $derived(rule.at('ratingSpread'));
  const stopsAtFirst = editor.game.stopsOnceWon;
</script>

{#snippet stopping()}
  <Clause>
    In the last {words.period}, the side that goes second
    <ChoiceBlank
      rule={rule.at('stopsOnceWon')}
      label="Whether the last side stops"
      options={yesOrNo('stops once it has won', 'plays to the end')}
    />
  </Clause>
{/snippet}

<FormCard title="A match">
  <Clause>
    It lasts
    <NumberBlank
      rule={rule.at('periods')}
      label="Number of periods"
      least={1}
      most={GAME_LIMITS.periods}
    />
    {game.periods === 1 ? words.period : words.periods}, and the side with the
    <ChoiceBlank
      rule={rule.at('wins')}
      label="Who wins"
      options={[
        { value: 'high', label: 'most' },
        { value: 'low', label: 'fewest' },
      ]}
    />
    {words.points} wins.
  </Clause>
  <Clause>
    First to roll:
    <ChoiceBlank
      rule={starts.at('first')}
      label="Who starts"
      options={[...sides, { value: 'agreed', label: 'either side' } as const]}
    />
    <ChoiceBlank
      rule={starts.at('later')}
      label="Who starts later"
      options={[
        { value: 'same', label: `in every ${words.period}` },
        { value: 'alternate', label: 'and then by turns' },
        { value: 'behind', label: 'and then the side that is behind' },
      ]}
    />
  </Clause>
  <Clause>
    If the scores end level,
    <ChoiceBlank
      rule={rule.at('level')}
      label="If the scores end level"
      options={[
        { value: 'draw', label: 'it is a draw' },
        { value: 'extra', label: `play ${words.extra} until one side leads` },
      ]}
    />
    {#if game.level === 'draw'}<span class="soft">A knockout goes to {words.extra}.</span>{/if}
  </Clause>
  {#if stopsAtFirst}{@render stopping()}{/if}
  <Notes
    on={[
      'periods',
      'wins',
      'starts',
      'level',
      'stopsOnceWon',
      'homeStart',
      'mostHeadStart',
      'ratingSpread',
    ]}
  />
  <Fold
    label="More about a match"
    holds={[['homeStart'], ['mostHeadStart'], spread.path, ['stopsOnceWon']]}
  >
    {#if !stopsAtFirst}{@render stopping()}{/if}
    <Clause>
      First to roll in {words.extra}:
      <ChoiceBlank
        rule={starts.at('extra')}
        label="Who starts extra play"
        options={[{ value: undefined, label: 'by the same rule' }, ...sides]}
      />
    </Clause>
    <Clause>
      With home advantage, give {words.home} a head start of
      <NumberBlank
        rule={rule.at('homeStart').as(game.homeStart ?? 0)}
        label="Head start at home"
        least={0}
        most={GAME_LIMITS.handicap}
      />
    </Clause>
    <Clause>
      A new match or tournament starts
      <ChoiceBlank
        rule={rule.at('usesHomeAdvantage')}
        label="Home advantage at first"
        options={yesOrNo('with', 'without')}
      />
      home advantage.
    </Clause>
    <Clause>
      A head start can be as much as
      <NumberBlank
        rule={rule.at('mostHeadStart').as(game.mostHeadStart ?? GAME_LIMITS.handicap)}
        label="Greatest head start"
        least={GAME_LIMITS.handicap}
        most={999}
      />
    </Clause>
    {#if spread.value === undefined}
      <Clause>
        <Button size="small" onclick={() => spread.reshape(5)}>
          Say how to read ratings in {words.points}
        </Button>
      </Clause>
    {:else}
      <Clause optional={{ what: 'the scale of ratings', remove: () => spread.remove() }}>
        A team rated
        <NumberBlank
          rule={spread.as(spread.value)}
          label="Scale of ratings"
          least={0.1}
          most={1000}
          step={0.1}
        />
        {words.points} better wins 84% of its matches.
      </Clause>
    {/if}
  </Fold>
</FormCard>
