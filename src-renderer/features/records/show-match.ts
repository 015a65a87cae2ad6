import { parseMatchId } from '../../../src-shared/match/match-id';
import type { Played } from '../../../src-shared/records/played';
import { router } from '../../state/router.svelte';
import { sports } from '../../state/sports';

/** A match with scores only has no board to show, so it is shown in its tournament. */
export function showMatch({ id, sport }: Pick<Played, 'id' | 'sport'>): void {
  const place = sports.get(sport).scoresOnly ? parseMatchId(id) : null;
  if (place) router.go({ screen: 'tournament', id: place.tournamentId, meeting: place.meetingId });
  else router.go({ screen: 'match', id });
}
