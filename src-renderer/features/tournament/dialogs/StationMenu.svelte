<!-- @component Moves a match to another table, or calls it out of the queue. -->
<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import { moveToStation } from '../../../../src-shared/tournament/edit/stations';
  import type { Meeting } from '../../../../src-shared/tournament/view/meeting';
  import Menu from '../../../ui/Menu.svelte';
  import type { MenuItem } from '../../../ui/option';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  const { controller, meeting }: { controller: TournamentController; meeting: Meeting } = $props();
  const { tournament } = $derived(controller);

  function itemFor(station: number): MenuItem {
    const there = controller.now.playing.find((each) => each.meeting?.station === station);
    const how = meeting.station ? 'swapping with' : 'ahead of';
    return {
      label: `Table ${station}${there ? `, ${how} match ${there.number}` : ''}`,
      run: () =>
        controller.apply(
          moveToStation(tournament, meeting.id, station, Date.now()),
          `Moved ${meeting.title.toLowerCase()} to table ${station}`,
        ),
    };
  }

  const items = $derived(
    Array.from({ length: tournament.stations?.count ?? 0 }, (_, place) => place + 1)
      .filter((station) => station !== meeting.station)
      .map(itemFor),
  );
</script>

{#if items.length > 0}<Menu size="small" text="Move to table" icon={Armchair} {items} />{/if}
