<script lang="ts">
  import type { Match } from '../../../src-shared/match/match';
  import type { TextTable } from '../../../src-shared/share/text/text-table';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { sports } from '../../state/sports';
  import CopyMenu from './CopyMenu.svelte';

  const { match, tournament }: { match: Match; tournament: () => Tournament | undefined } =
    $props();

  async function tables(): Promise<TextTable[]> {
    const { boxScoreTables } = await import('../../../src-shared/share/text/box-score-tables');
    return boxScoreTables(sports.get(match.sport), match, tournament());
  }
</script>

<CopyMenu what="the box score" text="Copy the box score" {tables} />
