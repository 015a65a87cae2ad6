import type { Tournament } from '../../../src-shared/tournament/tournament';
import { hasOdds } from '../../../src-shared/tournament/view/has-odds';
import { preferences } from '../../state/preferences.svelte';

/** Whether the tournament has odds, and the person wants to see them. */
export function showsOdds(tournament: Tournament): boolean {
  return preferences.showOdds && hasOdds(tournament);
}
