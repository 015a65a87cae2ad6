<!-- @component What an organiser can do to a game, short of playing it. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Flag from '@lucide/svelte/icons/flag';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Printer from '@lucide/svelte/icons/printer';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Scale from '@lucide/svelte/icons/scale';
  import type { Result } from '../../../src-shared/result';
  import { SIDES } from '../../../src-shared/side';
  import type { Edit } from '../../../src-shared/tournament/edit/edit';
  import { forfeit, replayGame, swapSides } from '../../../src-shared/tournament/edit/results';
  import type { Game } from '../../../src-shared/tournament/view/game';
  import { router } from '../../app/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { Desk } from '../desk.svelte';
  import ScoreDialog from './ScoreDialog.svelte';

  interface Props {
    desk: Desk;
    game: Game;
    begun: boolean;
    /** Called once the game has a new result, or has lost its old one. */
    ondone: () => void;
  }

  const { desk, game, begun, ondone }: Props = $props();
  const { tournament } = $derived(desk);
  const title = $derived(game.title.toLowerCase());
  let dialog = $state<'score' | 'handicap' | null>(null);
  const onclose = (): null => (dialog = null);

  async function settle(edit: Result<Edit>, label: string): Promise<void> {
    if (await desk.apply(edit, label)) ondone();
  }

  const swap = (): unknown =>
    desk.apply(swapSides(tournament, game.id, Date.now()), `Swapped sides in ${title}`);
  const replay = (): unknown =>
    settle(replayGame(tournament, game.id, Date.now()), `Cleared ${title}, to be played again`);
  const forfeits = $derived(
    [...SIDES, 'both' as const].map((by) => {
      const who = by === 'both' ? 'Both teams' : game.teams[by].name;
      return {
        label: by === 'both' ? 'Double forfeit' : `Forfeit by ${who}`,
        divided: by === 'both',
        run: () =>
          settle(forfeit(tournament, game.id, by, Date.now()), `${who} forfeited ${title}`),
      };
    }),
  );
</script>

<div class="row wrap" role="group" aria-label="Organiser’s tools">
  {#if !game.result}
    <Button size="small" icon={ArrowLeftRight} onclick={swap}>Swap sides</Button>
    <Button size="small" icon={Scale} onclick={() => (dialog = 'handicap')}>Handicap…</Button>
  {/if}
  <Button size="small" icon={Pencil} onclick={() => (dialog = 'score')}>
    {game.result ? 'Correct the score…' : 'Type a final score…'}
  </Button>
  {#if game.result || begun}
    <Button size="small" icon={RotateCcw} onclick={replay}>
      {begun ? 'Start again' : 'Clear and replay'}
    </Button>
  {/if}
  <Menu size="small" text="Forfeit" icon={Flag} items={forfeits} />
  {#if game.result?.outcome}
    <Button
      size="small"
      icon={Printer}
      onclick={() => router.go({ screen: 'print', match: game.matchId })}
    >
      Print
    </Button>
  {/if}
</div>

{#if dialog === 'score'}
  <ScoreDialog {desk} {game} {onclose} {ondone} />
{:else if dialog === 'handicap'}
  {#await import('./HandicapDialog.svelte') then { default: HandicapDialog }}
    <HandicapDialog {desk} {game} {onclose} />
  {/await}
{/if}
