<!-- @component Celebrates the end of a match as it happens: a title, an upset or a last-roll win. -->
<script lang="ts">
  import type { Match } from '../../../src-shared/match/match';
  import type { Sport, Timeline } from '../../../src-shared/sports/core/sport';
  import { library } from '../../state/library.svelte';
  import Celebration from './Celebration.svelte';
  import { matchMoment } from './moment';

  const { sport, match, timeline }: { sport: Sport; match: Match; timeline: Timeline } = $props();
</script>

<Celebration moment={matchMoment(sport, match, timeline, library.held)} afterDice />
