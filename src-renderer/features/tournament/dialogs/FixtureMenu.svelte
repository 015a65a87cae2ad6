<!-- @component Moves or drops a league's fixture. For any other it shows nothing. -->
<script lang="ts">
  import CalendarClock from '@lucide/svelte/icons/calendar-clock';
  import CalendarX from '@lucide/svelte/icons/calendar-x';
  import { canReschedule, dropFixture } from '../../../../src-shared/tournament/edit/fixtures';
  import type { Fixture } from '../../../../src-shared/tournament/view/fixture';
  import Menu from '../../../ui/Menu.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import { pairingOf } from './fixture-changes';

  interface Props {
    controller: TournamentController;
    fixture: Fixture;
    /** Shows only three dots. */
    bare?: boolean;
    onmove: () => void;
  }

  const { controller, fixture, bare = false, onmove }: Props = $props();

  async function drop(): Promise<void> {
    const edit = dropFixture(controller.tournament, fixture.key, Date.now());
    if (await controller.apply(edit, `Dropped ${pairingOf(fixture)}`)) controller.opened = null;
  }

  const items = [
    { label: 'Move to another round or date…', icon: CalendarClock, run: () => onmove() },
    { label: 'Drop the fixture', icon: CalendarX, danger: true, run: drop },
  ];
</script>

{#if canReschedule(controller.tournament, fixture.key)}
  {#if bare}<Menu size="small" label="Move or drop fixture {fixture.number}" {items} />
  {:else}<Menu look="quiet" text="Move or drop" icon={CalendarClock} {items} />{/if}
{/if}
