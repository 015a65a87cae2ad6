<!-- @component Adds a list to the stored teams. A team already stored changes only if asked. -->
<script lang="ts">
  import { counted, formatCount, listed } from '../../../src-shared/base/words';
  import type { TeamList } from '../../../src-shared/files/team-list/team-list';
  import SportPicker from '../../parts/pickers/SportPicker.svelte';
  import TeamListDialog from '../../parts/team-list/TeamListDialog.svelte';
  import { listMergeOf, type ListMerge } from '../../parts/teams/roster';
  import { newId } from '../../state/ids';
  import { library } from '../../state/library.svelte';
  import { sports } from '../../state/sports';
  import Segmented from '../../ui/Segmented.svelte';

  interface Props {
    file?: File;
    onclose: (added: boolean) => void;
  }

  const { file, onclose }: Props = $props();
  let sport = $state.raw(sports.usual);
  let update = $state(false);

  const mergeFor = (list: TeamList): ListMerge => listMergeOf(library.teams, list.teams, newId);

  function summary({ fresh, differing }: ListMerge, add: string, change: string): string {
    const updates = update ? differing.length : 0;
    if (fresh.length === 0) return updates > 0 ? `${change} ${counted(updates, 'team')}` : 'Done';
    const added = `${add} ${counted(fresh.length, 'team')}`;
    return updates > 0 ? `${added} and ${change.toLowerCase()} ${formatCount(updates)}` : added;
  }

  function add(list: TeamList): void {
    const merge = mergeFor(list);
    const teams = [...merge.fresh, ...(update ? merge.differing : [])];
    if (teams.length > 0)
      void library.change({ put: { teams } }, summary(merge, 'Added', 'Updated'));
    onclose(true);
  }

  /** Under the wrong sport, a column of handicaps shows up as a warning or a problem. */
  function dependsOnSport({ teams, warnings, problems }: TeamList): boolean {
    const given = teams.some(
      ({ handicaps, ratings }) => Object.keys({ ...handicaps, ...ratings }).length > 0,
    );
    return given || (teams.length > 0 && warnings.length + problems.length > 0);
  }

  function someNames({ differing }: ListMerge): string {
    const names = differing.slice(0, 3).map(({ name }) => `“${name}”`);
    return listed(
      differing.length > 3 ? [...names, counted(differing.length - 3, 'other')] : names,
    );
  }
</script>

<TeamListDialog
  {sport}
  {file}
  confirm={(_, list) => summary(mergeFor(list), 'Add', 'Update')}
  onadd={add}
  onclose={() => onclose(false)}
>
  {#snippet aside(list)}
    {#if list && dependsOnSport(list)}
      <div class="row">
        <span class="small soft">Ratings and handicaps are for</span>
        <div class="grow">
          <SportPicker
            among={sports.all}
            look="list"
            hideLabel
            value={sport}
            onchange={(next) => (sport = next)}
          />
        </div>
      </div>
    {/if}
  {/snippet}

  {#snippet choices(list)}
    {const merge = $derived(mergeFor(list))}
    {#if merge.same > 0}
      <p class="soft small">Those in Teams already are not added twice.</p>
    {/if}
    {#if merge.differing.length > 0}
      <Segmented
        label="You already have {someNames(merge)}, with other details"
        bind:value={update}
        options={[
          { value: false, label: 'Keep mine' },
          { value: true, label: 'Update from the list' },
        ]}
      />
    {/if}
    {#if list.teams.some(({ region, group }) => (region ?? group) !== null)}
      <p class="soft small">
        Seeds, regions and groups belong to a tournament. To use them, add this list on the New
        tournament page.
      </p>
    {/if}
  {/snippet}
</TeamListDialog>
