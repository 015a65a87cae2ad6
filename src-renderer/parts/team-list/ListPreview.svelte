<!-- @component What was read from a list: its problems row by row, its warnings and its teams. -->
<script lang="ts">
  import { nameKey } from '../../../src-shared/base/name';
  import { formatCount } from '../../../src-shared/base/words';
  import {
    teamFromList,
    updatedFromList,
    type ListedTeam,
  } from '../../../src-shared/files/team-list/listed-team';
  import type { TeamList } from '../../../src-shared/files/team-list/team-list';
  import type { ListRemedy } from '../../../src-shared/files/text/remark';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { withDistinctShortNames } from '../../../src-shared/teams/short-name';
  import { namedGroups } from '../../../src-shared/tournament/setup/groups';
  import { library } from '../../state/library.svelte';
  import Tag from '../../ui/Tag.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';
  import RatingMark from '../teams/RatingMark.svelte';
  import { describeOwn, describeRatings } from '../teams/roster';
  import TeamName from '../teams/TeamName.svelte';
  import Remarks from './Remarks.svelte';

  interface Props {
    list: TeamList;
    /** The sport whose ratings have a column of their own. */
    sport: Sport;
    /** Shows a row of the text, where there is one to show. */
    onrow?: (row: number) => void;
    /** Shows the control by which a person can settle a doubt. */
    onremedy: (remedy: ListRemedy) => void;
  }

  const { list, sport, onrow, onremedy }: Props = $props();
  const REMEDIES = {
    column: 'Choose columns',
    rows: 'Choose rows',
    'decimal-mark': 'Say which for all',
  };

  const known = $derived(new Map(library.teams.map((team) => [nameKey(team.name), team])));
  const teams = $derived(
    withDistinctShortNames(
      list.teams.map((listed) => {
        const stored = known.get(nameKey(listed.name));
        const team = stored ? updatedFromList(stored, listed) : teamFromList(listed, '');
        return { ...team, listed, stored };
      }),
    ),
  );
  const groups = $derived(
    new Map(
      namedGroups(list.teams).flatMap(({ name, members }) => members.map((team) => [team, name])),
    ),
  );
  const lineOf = ({ seed, place, region }: ListedTeam): string => `${seed ?? -place} ${region}`;
  const playIns = $derived(
    new Set(
      list.teams
        .map(lineOf)
        .sort()
        .filter((line, index, lines) => line === lines[index + 1]),
    ),
  );
  const rated = $derived(list.teams.filter(({ ratings }) => sport.id in ratings).length);
</script>

<Remarks problems={list.problems} warnings={list.warnings} {onrow}>
  {#snippet remedies(remedy)}
    <button type="button" class="link" onclick={() => onremedy(remedy)}>
      {REMEDIES[remedy.kind]}
    </button>
  {/snippet}
</Remarks>
{#if list.teams.length > 0}
  <div class="teams">
    <VirtualList
      label="Teams in the list"
      items={teams}
      key={({ listed }) => listed.name}
      rowHeight={2.2}
    >
      {#snippet row(team)}
        {const listed = $derived(team.listed)}
        {const rating = $derived(listed.ratings[sport.id])}
        {const own = $derived(
          [describeRatings(listed, sport), describeOwn(listed)].filter(Boolean).join(' · '),
        )}
        <div class="team row">
          <span class="seed numerals soft">{listed.seed ?? listed.place}</span>
          <span class="name"><TeamName {team} /></span>
          {#if team.stored}<span class="region"><Tag tone="good">In Teams</Tag></span>{/if}
          {#if listed.region}<span class="region"><Tag>{listed.region}</Tag></span>{/if}
          {#if playIns.has(lineOf(listed))}<span class="region"><Tag>Play-in</Tag></span>{/if}
          {#if listed.group}
            <span class="region"><Tag>{groups.get(listed) ?? listed.group}</Tag></span>
          {/if}
          <span class="own grow soft small truncate" title={own}>{own}</span>
          {#if rating !== undefined}
            <span class="rating numerals"><RatingMark {rating} /></span>
          {:else if rated > 0}<span class="rating soft small">No rating</span>{/if}
        </div>
      {/snippet}
    </VirtualList>
  </div>
  {#if rated > 0}
    <p class="soft small">
      {#if rated === teams.length}Every team has a rating.
      {:else}
        <b>Only {formatCount(rated)} of the {formatCount(teams.length)} teams</b>
        {rated === 1 ? 'has' : 'have'} a rating in this list.
      {/if}
    </p>
  {/if}
{/if}

<style>
  .teams {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 7rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .team {
    padding: 0 var(--space-3) 0 var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .seed {
    flex: none;
    width: 2rem;
    text-align: end;
  }
  .name,
  .region {
    display: flex;
    min-width: 0;
    overflow: hidden;
  }
  .region {
    flex: none;
    max-width: 8rem;
  }
  .rating {
    flex: none;
    min-width: 3rem;
    text-align: end;
  }
  .own {
    text-align: end;
  }
</style>
