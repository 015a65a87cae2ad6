<script lang="ts">
  import { perSide, type PerSide } from '../../../../src-shared/base/side';
  import type { Settings } from '../../../../src-shared/sports/core/settings';
  import { overrideHandicaps } from '../../../../src-shared/tournament/edit/results';
  import { termsOf } from '../../../../src-shared/tournament/view/match';
  import type { Meeting } from '../../../../src-shared/tournament/view/meeting';
  import HandicapEditor from '../../../parts/handicap-editor/HandicapEditor.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  const {
    controller,
    meeting,
    onclose,
  }: { controller: TournamentController; meeting: Meeting; onclose: () => void } = $props();
  const { tournament } = $derived(controller);
  const terms = $derived(termsOf(tournament, meeting));
  let handicaps = $derived(terms.handicaps);

  async function set(chosen: PerSide<Settings> | null): Promise<void> {
    const edit = overrideHandicaps(tournament, meeting.id, chosen, Date.now());
    if (await controller.apply(edit, `Changed the handicap of ${meeting.title.toLowerCase()}`))
      onclose();
  }
</script>

<Dialog title="Handicap for this match only" width={44} {onclose} onsubmit={() => set(handicaps)}>
  <HandicapEditor
    sport={tournament.sport}
    rules={terms.rules}
    styles={terms.styles}
    names={perSide((side) => meeting.teams[side].name)}
    value={handicaps}
    onchange={(next) => (handicaps = next)}
  />
  {#snippet actions()}
    {#if meeting.overridden}<Button onclick={() => set(null)}>Back to the tournament’s</Button>{/if}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Use for this match</Button>
  {/snippet}
</Dialog>
