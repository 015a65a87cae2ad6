<script lang="ts">
  import { usesRatings } from '../../../../src-shared/handicap/policy';
  import { changeRatings } from '../../../../src-shared/tournament/edit/settings';
  import type { Entrant } from '../../../../src-shared/tournament/setup/entrant';
  import RatingField from '../../../parts/teams/RatingField.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import { showsMistake } from './mistyped';

  interface Props {
    controller: TournamentController;
    entrant: Entrant;
    onclose: () => void;
  }

  const { controller, entrant, onclose }: Props = $props();
  const { tournament } = $derived(controller);
  let rating = $derived(entrant.ratings?.[tournament.sport.id]);
  let area = $state<HTMLElement>();

  async function onsubmit(): Promise<void> {
    if (await showsMistake(area)) return;
    const edit = changeRatings(tournament, new Map([[entrant.id, rating]]), Date.now());
    if (await controller.applyToUnbegun(edit, `Changed the rating of ${entrant.name}`)) onclose();
  }
</script>

<Dialog title="Change the rating" {onclose} {onsubmit}>
  <div bind:this={area}>
    <RatingField
      hint="For this tournament’s matches that are not yet begun. Results stay as they are."
      value={rating}
      onchange={(next) => (rating = next)}
    />
  </div>
  {#if !usesRatings(tournament.policy)}
    <Notice tone="warn">
      This tournament does not go by ratings. To use them, choose {tournament.sport.scoresOnly
        ? 'Ratings and odds in its menu'
        : 'Change the handicap in its menu, and then By strength'}.
    </Notice>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Change the rating</Button>
  {/snippet}
</Dialog>
