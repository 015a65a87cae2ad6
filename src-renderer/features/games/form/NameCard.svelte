<!-- @component A game's name, its ground and its own words. -->
<script lang="ts">
  import { SIDE_LABELS } from '../../../../src-shared/base/side';
  import { GROUND_LABELS } from '../../../parts/boards/grounds/grounds';
  import ChoiceBlank from '../blanks/ChoiceBlank.svelte';
  import Clause from '../blanks/Clause.svelte';
  import Fold from '../blanks/Fold.svelte';
  import Notes from '../blanks/Notes.svelte';
  import WordBlank from '../blanks/WordBlank.svelte';
  import { yesOrNo } from '../blanks/yes-or-no';
  import { unusualPlural } from '../draft/form-words';
  import { editorInUse } from '../draft/game-editor.svelte';
  import FormCard from './FormCard.svelte';
  import GroundPicker from './GroundPicker.svelte';
  import { ordinal } from '../../../../src-shared/base/words';

  const editor = editorInUse();
  const { rule, game, words: shown } = $derived(editor);
  const words = $derived(rule.at('words'));
  const RARER = [
    ['shortName'],
    ['tagline'],
    ...['periods', 'points', 'turn', 'extra', 'home', 'visitor'].map((word) => ['words', word]),
  ];

  /** The short name goes, or lists would go on showing the old one. */
  function rename(name: string): void {
    editor.change({ ...game, name, shortName: undefined }, ['name']);
  }

  function call(key: 'period' | 'point', word: string): void {
    editor.change(
      { ...game, words: { ...game.words, [key]: word, [`${key}s`]: unusualPlural(word) } },
      words.at(key).path,
    );
  }
</script>

<FormCard title="The game">
  <Clause>
    It is called <span class="name">
      <WordBlank rule={rule.at('name')} label="Name of the game" onchange={rename} />
    </span>
    and its ground is the <strong>{GROUND_LABELS[game.ground].toLowerCase()}</strong>.
  </Clause>
  <GroundPicker rule={rule.at('ground')} />
  <Clause>
    Each part of a match is one
    <WordBlank
      rule={words.at('period')}
      label="Word for a period"
      onchange={(word) => call('period', word)}
    />
    and each score is one
    <WordBlank
      rule={words.at('point')}
      label="Word for a point"
      onchange={(word) => call('point', word)}
    />
  </Clause>
  <Notes on={['name', 'shortName', 'tagline', 'ground', 'words']} />
  <Fold label="More words of its own" holds={RARER}>
    <Clause>
      The sides are <WordBlank
        rule={words.at('home')}
        label="Word for Home"
        usual={SIDE_LABELS.home}
      />
      and
      <WordBlank
        rule={words.at('visitor')}
        label="Word for the Visitors"
        usual={SIDE_LABELS.visitor}
      />
    </Clause>
    <Clause>
      Say two <WordBlank
        rule={words.at('periods')}
        label="Word for periods"
        usual={shown.periods}
      />
      and two <WordBlank rule={words.at('points')} label="Word for points" usual={shown.points} />
    </Clause>
    <Clause>
      One side’s part of each {shown.period} is its
      <WordBlank rule={words.at('turn')} label="Word for a turn" usual={shown.turn} />
    </Clause>
    <Clause>
      Extra play is called
      <WordBlank rule={words.at('extra')} label="Word for extra play" usual={shown.extra} />
      and is
      <ChoiceBlank
        rule={words.at('numbersOn')}
        label="How extra play is numbered"
        options={yesOrNo(`counted on: ${ordinal(editor.periods + 1)}…`, 'counted apart')}
      />
    </Clause>
    <Clause>
      Where space is short, call the game
      <WordBlank rule={rule.at('shortName')} label="Short name" usual={game.name} />
    </Clause>
    <Clause>
      Sum it up as <WordBlank
        rule={rule.at('tagline')}
        label="Tagline"
        usual="one line of your own"
      />
    </Clause>
  </Fold>
</FormCard>

<style>
  .name :global(.input.blank) {
    min-width: 9rem;
    font: 700 var(--text-l) var(--font-display);
  }
</style>
