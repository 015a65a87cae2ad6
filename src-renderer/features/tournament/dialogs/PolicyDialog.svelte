<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Rating } from '../../../../src-shared/teams/rating';
  import { withRating } from '../../../../src-shared/teams/team';
  import { changePolicy, changeRatings } from '../../../../src-shared/tournament/edit/settings';
  import { isAllNeutral } from '../../../../src-shared/tournament/layout/round-settings';
  import { roundsOf } from '../../../../src-shared/tournament/view/fixture';
  import PolicyEditor from '../../../parts/handicap-editor/PolicyEditor.svelte';
  import RatedOdds from '../../../parts/own-games/RatedOdds.svelte';
  import RatingGrid from '../../../parts/teams/RatingGrid.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import { showsMistake } from './mistyped';

  const { controller, onclose }: { controller: TournamentController; onclose: () => void } =
    $props();
  const { tournament } = $derived(controller);
  const { sport } = $derived(tournament);
  let policy = $derived(tournament.policy);
  const what = $derived(sport.scoresOnly ? 'ratings' : 'handicap');
  let area = $state<HTMLElement>();

  /** Those that were changed here, by team id. */
  const ratings = new SvelteMap<string, Rating | undefined>();
  const teams = $derived(
    tournament.entrants.map((team) =>
      ratings.has(team.id) ? withRating(team, sport.id, ratings.get(team.id)) : team,
    ),
  );

  async function onsubmit(): Promise<void> {
    if (await showsMistake(area)) return;
    const rated = changeRatings(tournament, ratings, Date.now());
    const edit = rated.ok ? changePolicy(rated.value.tournament, policy, Date.now()) : rated;
    if (await controller.applyToUnbegun(edit, `Changed the ${what}`)) onclose();
  }
</script>

{#snippet grid()}
  <RatingGrid sport={sport.id} {teams} onchange={(id, rating) => ratings.set(id, rating)} />
{/snippet}

<Dialog title="Change the {what}" width={44} {onclose} {onsubmit}>
  <p class="soft">It holds for every match not yet begun. Results stay as they are.</p>
  <div bind:this={area}>
    {#if sport.scoresOnly}
      <div class="stack">
        <RatedOdds {sport} {teams} value={policy} onchange={(next) => (policy = next)}>
          {@render grid()}
        </RatedOdds>
      </div>
    {:else}
      <PolicyEditor
        {sport}
        rules={tournament.rules}
        {teams}
        field={teams.length}
        neutral={isAllNeutral(tournament.format, roundsOf(tournament))}
        value={policy}
        onchange={(next) => (policy = next)}
      >
        {@render grid()}
      </PolicyEditor>
    {/if}
  </div>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Change the {what}</Button>
  {/snippet}
</Dialog>
