<script lang="ts">
  import { perSide, type PerSide } from '../../../src-shared/side';
  import { sportById } from '../../../src-shared/sports/list';
  import type { Settings } from '../../../src-shared/sports/settings';
  import { overrideHandicaps } from '../../../src-shared/tournament/edit/results';
  import type { Game } from '../../../src-shared/tournament/view/game';
  import { termsOf } from '../../../src-shared/tournament/view/match';
  import HandicapEditor from '../../handicaps/HandicapEditor.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Desk } from '../desk.svelte';

  const { desk, game, onclose }: { desk: Desk; game: Game; onclose: () => void } = $props();
  const { tournament } = $derived(desk);
  const terms = $derived(termsOf(tournament, game));
  let handicaps = $derived(terms.handicaps);

  async function set(chosen: PerSide<Settings> | null): Promise<void> {
    const edit = overrideHandicaps(tournament, game.id, chosen, Date.now());
    if (await desk.apply(edit, `Changed the handicap of ${game.title.toLowerCase()}`)) onclose();
  }
</script>

<Dialog title="Handicap for this match only" width={44} {onclose} onsubmit={() => set(handicaps)}>
  <HandicapEditor
    sport={sportById(tournament.sport)}
    rules={terms.rules}
    styles={terms.styles}
    names={perSide((side) => game.teams[side].name)}
    value={handicaps}
    onchange={(next) => (handicaps = next)}
  />
  {#snippet actions()}
    {#if game.overridden}<Button onclick={() => set(null)}>Back to the tournament’s</Button>{/if}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Use for this match</Button>
  {/snippet}
</Dialog>
