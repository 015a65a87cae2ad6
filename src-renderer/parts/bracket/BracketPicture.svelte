<!-- @component A bracket to look at but not to act on, fitted to the room it has. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Match } from '../../../src-shared/match/match';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import type { BracketLayout } from './layout';
  import Drawing from './Drawing.svelte';
  import FixtureCard from './FixtureCard.svelte';
  import RoundRuler from './RoundRuler.svelte';
  import type { Box } from './viewport';
  import Viewport from './Viewport.svelte';

  interface Props {
    label: string;
    tournament: Tournament;
    layout: BracketLayout;
    /** Takes the place of `layout` wherever all of it can be read at once. */
    whole?: BracketLayout | null;
    /** The zoom stays between these, even if that leaves part of the bracket out of view. */
    least: number;
    most: number;
    /** The fixture to centre on. */
    focus?: number;
    /** The fixture to light as the next. */
    next?: number;
    /** The part of `layout` to fit, if not all of it. */
    part?: Box;
    /** Matches in play, by id. */
    begun?: ReadonlyMap<string, Match>;
    odds?: boolean;
  }

  const { label, tournament, layout, whole, least, most, focus, next, part, begun, odds }: Props =
    $props();
  /** The big screen's type is large, so a bracket can be read from across a room at this zoom. */
  const LEAST_WHOLE = 0.55;
  let viewport: Viewport;
  let roomy = $state(false);
  const shown = $derived(roomy && whole ? whole : layout);

  function fit(): void {
    roomy = !!whole && viewport.holds(whole.size, LEAST_WHOLE);
    const around = part ?? shown.cardOf(focus ?? -1) ?? { x: 0, y: 0, width: 0, height: 0 };
    viewport.fit({ least: roomy ? 0 : least, most, around, extent: part ?? shown.size });
  }

  const look = $derived(`${layout.size.width} ${layout.size.height} ${focus}`);
  $effect(() => {
    if (look) untrack(fit);
  });
</script>

<Viewport bind:this={viewport} {label} size={shown.size} tabindex={0} onresize={fit}>
  {#snippet ruler(view)}<RoundRuler layout={shown} {view} />{/snippet}
  {#snippet children(view)}
    <Drawing {tournament} layout={shown} {view}>
      {#snippet card(fixture, box)}
        <FixtureCard {tournament} {fixture} {box} next={fixture.key === next} {begun} {odds} />
      {/snippet}
    </Drawing>
  {/snippet}
</Viewport>
