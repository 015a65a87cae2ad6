<!-- @component A bracket to look at but not to act on, fitted to the room it has. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import Drawing from './Drawing.svelte';
  import FixtureCard from './FixtureCard.svelte';
  import RoundRuler from './RoundRuler.svelte';
  import type { Sheet } from './sheet';
  import { grown } from './view';
  import Viewport from './Viewport.svelte';

  interface Props {
    label: string;
    tournament: Tournament;
    sheet: Sheet;
    /** The zoom stays between these, even if that leaves part of the bracket out of view. */
    least: number;
    most: number;
    /** The fixture to centre on, which is lit while it is still to be played. */
    focus?: number;
    /** For a narrow place: fits just the round of `focus`, so that no other is half shown. */
    close?: boolean;
    odds?: boolean;
  }

  const { label, tournament, sheet, least, most, focus, close, odds }: Props = $props();
  const MARGIN = 12;
  let viewport: Viewport;

  function fit(): void {
    const around = sheet.cardOf(focus ?? -1) ?? { x: 0, y: 0, width: 0, height: 0 };
    viewport.fit({ least, most, around, extent: close ? grown(around, MARGIN) : sheet.size });
  }

  const look = $derived(`${sheet.size.width} ${sheet.size.height} ${focus}`);
  $effect(() => {
    if (look) untrack(fit);
  });
</script>

<Viewport bind:this={viewport} {label} size={sheet.size} tabindex={0} onresize={fit}>
  {#snippet ruler(view)}<RoundRuler {sheet} {view} />{/snippet}
  {#snippet children(view)}
    <Drawing {tournament} {sheet} {view}>
      {#snippet card(fixture)}
        {const next = $derived(fixture.index === focus && fixture.status === 'ready')}
        <FixtureCard {tournament} {fixture} {next} {odds} placed={sheet.cut} />
      {/snippet}
    </Drawing>
  {/snippet}
</Viewport>
