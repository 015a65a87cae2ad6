<script lang="ts">
  import { sportById } from '../../../src-shared/sports/list';
  import { typeScore } from '../../../src-shared/tournament/edit/results';
  import { findGame, type Game } from '../../../src-shared/tournament/view/game';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Desk } from '../desk.svelte';
  import { describeGame } from '../game-words';

  interface Props {
    desk: Desk;
    game: Game;
    onclose: () => void;
    ondone: () => void;
  }

  const { desk, game, onclose, ondone }: Props = $props();
  const { tournament } = $derived(desk);
  const example = $derived(sportById(tournament.sport).exampleFinal(tournament.rules));
  let text = $derived(game.result?.outcome?.scoreline ?? '');
  let error = $state<string | null>(null);

  async function onsubmit(): Promise<void> {
    // Typing in the score that stands would only throw its dice away.
    if (text.trim() === game.result?.outcome?.scoreline) return onclose();
    const edit = typeScore(tournament, game.id, text, Date.now());
    error = edit.ok ? null : edit.reason;
    if (!edit.ok) return;
    const label = describeGame(findGame(edit.value.tournament, game.id) ?? game);
    if (await desk.apply(edit, game.result ? `Corrected: ${label}` : label)) ondone();
  }
</script>

<Dialog title={game.result ? 'Correct the score' : 'Type a final score'} {onclose} {onsubmit}>
  <p>
    The score of <b><bdi>{game.teams.home.name}</bdi></b> (Home) comes first, then that of
    <b><bdi>{game.teams.visitor.name}</bdi></b>.
  </p>
  <TextField
    label="Final score"
    hint="For example, {example}. It will be marked as having no dice."
    placeholder={example}
    {error}
    bind:value={text}
    oninput={() => (error = null)}
    onfocus={(event) => event.currentTarget.select()}
  />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Record the score</Button>
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
