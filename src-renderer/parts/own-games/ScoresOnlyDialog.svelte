<!-- @component Names a game that is played without dice, or changes one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isScoresOnly } from '../../../src-shared/sports/own/definition';
  import { saveGame, type OwnGame } from '../../state/games';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    /** The game to change. Without one, a new game is made. */
    game?: OwnGame;
    onclose: () => void;
    onsaved?: (game: OwnGame) => void;
  }

  const { game, onclose, onsaved }: Props = $props();
  const before = untrack(() => game?.definition);
  const form = $state(
    before && isScoresOnly(before) ? { ...before } : { name: '', canDraw: false, lowWins: false },
  );
  let error = $state<string | null>(null);

  function onsubmit(): void {
    const { name, canDraw, lowWins } = form;
    const saved = saveGame({ name, scoresOnly: true, canDraw, lowWins }, game?.id);
    if (!saved.ok) return void (error = saved.reason);
    onsaved?.(saved.value);
    onclose();
  }
</script>

<Dialog title={game ? 'Change the game' : 'Any game, scores only'} {onclose} {onsubmit}>
  <p class="soft">
    {game
      ? 'Tournaments that have been made keep the rules they had.'
      : 'You play it your own way, and type the scores or just pick the winners.'}
  </p>
  <TextField
    label="Name of the game"
    placeholder="Table football, chess, a board game…"
    {error}
    bind:value={form.name}
    oninput={() => (error = null)}
  />
  <Switch
    label="A match can be drawn"
    hint="Tables then count draws and points. A knockout still needs a winner."
    bind:checked={form.canDraw}
  />
  <Switch label="The lower score wins" hint="As in golf or Hearts." bind:checked={form.lowWins} />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">{game ? 'Save the game' : 'Add the game'}</Button>
  {/snippet}
</Dialog>
