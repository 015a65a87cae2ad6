<!-- @component Stands in for the board when only the final score is known. -->
<script lang="ts">
  import { dashed } from '../../../src-shared/base/words';
  import type { Match } from '../../../src-shared/match/match';
  import TeamName from '../../parts/teams/TeamName.svelte';

  const { match }: { match: Match } = $props();
</script>

<div>
  <h2><TeamName team={match.teams.home} /></h2>
  <p class="score numerals">{dashed(match.outcome?.scoreline ?? '')}</p>
  <h2><TeamName team={match.teams.visitor} /></h2>
  <p class="note">This final score was typed in, so the match has no dice.</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    gap: var(--space-2);
    height: 100%;
    padding: var(--space-4);
    border-radius: var(--radius-l);
    background: var(--board);
    color: var(--on-board);
    text-align: center;
  }
  h2 {
    font-size: 6cqh;
  }
  .score {
    color: var(--lamp);
    font-size: min(20cqh, 10cqw);
    line-height: 1.1;
  }
  .note {
    color: var(--on-board-soft);
  }
</style>
