<!-- @component A game's own board, to roll on. It shows a first turn afresh as the rules change. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { perSide } from '../../../../src-shared/base/side';
  import { counted } from '../../../../src-shared/base/words';
  import { compileGame } from '../../../../src-shared/sports/compile/compile-game';
  import type { Sport, Timeline } from '../../../../src-shared/sports/core/sport';
  import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';
  import { colourAt, newTeam } from '../../../../src-shared/teams/team';
  import type { Board } from '../../../parts/boards/core/board';
  import { loadBoard } from '../../../parts/boards/load-board';
  import { newSeed } from '../../../state/ids';
  import Button from '../../../ui/Button.svelte';
  import { formWords } from '../draft/form-words';
  import { afterRoll, afterTurn, newTrial } from './trial';

  const { game }: { game: GameDefinition } = $props();

  /** They change together, since a board can draw only the sports that name it. */
  let table = $state.raw<{ sport: Sport; View: Board; trial: Timeline } | null>(null);
  let seed = newSeed();
  let call = $state('');

  const words = $derived(formWords(game));
  const teams = $derived(
    perSide((side) => newTeam(side, words[side], { colour: colourAt(side === 'home' ? 0 : 1) })),
  );
  const prompt = $derived(table?.sport.prompt(table.trial.state));

  $effect(() => {
    const sport = compileGame(game, 'draft');
    let wanted = true;
    void loadBoard(sport).then((View) => {
      if (wanted) table = { sport, View, trial: afterTurn(sport, newTrial(sport), seed) };
    });
    return () => (wanted = false);
  });

  function play(further: typeof afterRoll, afresh = !prompt): void {
    if (!table) return;
    const { sport } = table;
    if (afresh) seed = newSeed();
    const trial = further(sport, afresh ? newTrial(sport) : table.trial, seed);
    const step = trial.steps.at(-1);
    call = step ? sport.commentary(step, words) : '';
    table = { ...table, trial };
  }
</script>

<section class="frame" aria-label="Board">
  {#if table}<table.View sport={table.sport} timeline={table.trial} {teams} neutral />{/if}
</section>
<div class="row">
  <Button size="small" icon={Dices} onclick={() => play(afterRoll)}>
    {prompt?.kind === 'dice' ? `Roll ${counted(prompt.count, 'die', 'dice')}` : 'Play again'}
  </Button>
  <Button size="small" onclick={() => play(afterTurn)}>Whole {words.turn}</Button>
  <span class="grow"></span>
  <Button size="small" look="quiet" icon={RotateCcw} onclick={() => play(afterTurn, true)}>
    Start again
  </Button>
</div>
<p class="visually-hidden" role="status">{call}</p>

<style>
  .frame {
    container-type: size;
    flex: none;
    aspect-ratio: 41 / 25;
  }
</style>
