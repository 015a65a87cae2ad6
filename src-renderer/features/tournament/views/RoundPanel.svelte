<!-- @component One round of the tables at a time: every group's matches, or those of the chosen group. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import { at } from '../../../../src-shared/base/arrays';
  import { firstFixtureOf } from '../../../../src-shared/tournament/layout/plan';
  import { fixtureAt, type Round } from '../../../../src-shared/tournament/view/fixture';
  import { idleNote } from '../../../../src-shared/tournament/view/round-notes';
  import {
    isChangeable,
    listedFixtures,
  } from '../../../../src-shared/tournament/view/round-places';
  import FixtureCard from '../../../parts/bracket/FixtureCard.svelte';
  import { showsOdds } from '../../../parts/tournament-words/shows-odds';
  import Button from '../../../ui/Button.svelte';
  import VirtualList from '../../../ui/VirtualList.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import Pager from './Pager.svelte';

  interface Props {
    controller: TournamentController;
    /** At least one, with the fixtures to show. */
    rounds: readonly Round[];
    /** A place among them. */
    shown: number;
  }

  let { controller, rounds, shown = $bindable() }: Props = $props();
  const { tournament } = $derived(controller);
  const round = $derived(rounds[shown] ?? at(rounds, 0));
  const fixtures = $derived(listedFixtures(tournament, round));
  const idle = $derived(
    idleNote(tournament, at(tournament.journal.plan.places, firstFixtureOf(round)).round),
  );
  const heading = $derived.by(() => {
    if (round.date || controller.group) return round.name;
    const place = round.name.endsWith(` ${shown + 1}`) ? '' : `, ${shown + 1}`;
    return `${round.name}${place} of ${rounds.length}`;
  });

  let list = $state<{ reveal(index: number): void }>();
  $effect(() => list?.reveal(Math.max(0, fixtures.indexOf(controller.next?.fixture ?? -1))));
</script>

<section class="stack" aria-label="Matches of the round">
  <Pager what="round" count={rounds.length} bind:page={shown}>
    {heading}
  </Pager>
  <VirtualList
    bind:this={list}
    label={round.name}
    items={fixtures}
    key={(key) => key}
    rowHeight={5.3}
  >
    {#snippet row(key)}
      <div class="slip">
        <FixtureCard
          {tournament}
          fixture={fixtureAt(tournament, key)}
          next={key === controller.upNext}
          begun={controller.begun}
          odds={showsOdds(tournament)}
          lit={controller.found ? [controller.found.id] : []}
          placed
          onopen={() => (controller.opened = key)}
        />
      </div>
    {/snippet}
  </VirtualList>
  {#if idle}<p class="soft small slip">{idle}</p>{/if}
  {#if isChangeable(tournament, round)}
    <Button
      look="quiet"
      size="small"
      icon={ArrowLeftRight}
      onclick={() => (controller.pairing = round.id)}
    >
      Change the pairings
    </Button>
  {/if}
</section>

<style>
  section {
    --gap: 0;
  }
  .slip {
    padding: 0 var(--space-2);
  }
</style>
