<script lang="ts">
  import type { Badge } from '../../../src-shared/teams/team';
  import TeamMark from './TeamMark.svelte';

  const { team }: { team: Omit<Badge, 'id'> } = $props();
</script>

<span class="team">
  <TeamMark {team} /><bdi class="truncate" title={team.name}>{team.name}</bdi>
</span>

<style>
  .team {
    display: inline-flex;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    max-width: 100%;
    vertical-align: middle;
  }
</style>
