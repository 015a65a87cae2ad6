<!-- @component Adds a list to the stored teams. One of the same name is changed only if asked. -->
<script lang="ts">
  import type { TeamList } from '../../src-shared/files/team-list';
  import { at } from '../../src-shared/result';
  import { SPORTS } from '../../src-shared/sports/list';
  import { counted, formatCount, listed } from '../../src-shared/words';
  import { newId } from '../app/ids';
  import { library } from '../app/library.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SportPicker from '../ui/SportPicker.svelte';
  import { mergerOf, type Merger } from './roster';
  import TeamListDialog from './TeamListDialog.svelte';

  interface Props {
    file?: File;
    onclose: (added: boolean) => void;
  }

  const { file, onclose }: Props = $props();
  let sport = $state.raw(at(SPORTS, 0));
  let update = $state(false);

  const mergerFor = (list: TeamList): Merger => mergerOf(library.teams, list.teams, newId);

  function summary({ fresh, differing }: Merger, add: string, change: string): string {
    const updates = update ? differing.length : 0;
    if (fresh.length === 0) return updates > 0 ? `${change} ${counted(updates, 'team')}` : 'Done';
    const added = `${add} ${counted(fresh.length, 'team')}`;
    return updates > 0 ? `${added} and ${change.toLowerCase()} ${formatCount(updates)}` : added;
  }

  function add(list: TeamList): void {
    const merger = mergerFor(list);
    const teams = [...merger.fresh, ...(update ? merger.differing : [])];
    if (teams.length > 0)
      void library.change({ put: { teams } }, summary(merger, 'Added', 'Updated'));
    onclose(true);
  }

  /** Under the wrong sport, a handicap column shows up as a warning or a problem. */
  function mayHoldHandicaps({ teams, warnings, problems }: TeamList): boolean {
    const given = teams.some(({ handicaps }) => Object.keys(handicaps).length > 0);
    return given || (teams.length > 0 && warnings.length + problems.length > 0);
  }

  function someNames({ differing }: Merger): string {
    const names = differing.slice(0, 3).map(({ name }) => `“${name}”`);
    return listed(
      differing.length > 3 ? [...names, counted(differing.length - 3, 'other')] : names,
    );
  }
</script>

<TeamListDialog
  {sport}
  {file}
  confirm={(_, list) => summary(mergerFor(list), 'Add', 'Update')}
  onadd={add}
  onclose={() => onclose(false)}
>
  {#snippet aside(list)}
    {#if list && mayHoldHandicaps(list)}
      <div class="row">
        <span class="small soft">Handicaps are for</span>
        <div class="grow">
          <SportPicker look="list" hideLabel value={sport} onchange={(next) => (sport = next)} />
        </div>
      </div>
    {/if}
  {/snippet}

  {#snippet choices(list)}
    {const merger = $derived(mergerFor(list))}
    {#if merger.same > 0}
      <p class="soft small">Those in Teams already are not added twice.</p>
    {/if}
    {#if merger.differing.length > 0}
      <Segmented
        label="You already have {someNames(merger)}, with other details"
        bind:value={update}
        options={[
          { value: false, label: 'Keep mine' },
          { value: true, label: 'Update from the list' },
        ]}
      />
    {/if}
    {#if list.teams.some(({ region }) => region !== null)}
      <p class="soft small">
        Seeds and regions belong to a tournament. To use them, add this list on the New tournament
        page.
      </p>
    {/if}
  {/snippet}
</TeamListDialog>
