import { inProse } from '../../src-shared/base/words';
import { parseMatchId } from '../../src-shared/match/match-id';
import type { Route } from './router.svelte';

// Undo acts only on what was done in the place that is in view: one tournament with its matches,
// one season, or one of the other screens.

const IN_TOURNAMENT = 'tournament ';

const SCREEN_NAMES: Readonly<Record<string, string>> = {
  tournaments: 'Tournaments',
  'new-tournament': 'New tournament',
  'quick-match': 'Quick match',
  teams: 'Teams',
  handicaps: 'Handicaps',
  odds: 'Odds',
  records: 'Records',
  games: 'Games',
  print: 'Print',
};

/** The place of a tournament, or of a season. */
export function tournamentPlace(id: string): string {
  return IN_TOURNAMENT + id;
}

/** The id of the tournament whose bracket, match or score sheets a route shows. */
export function tournamentIn(route: Route): string | undefined {
  if (route.screen === 'tournament') return route.id;
  if (route.screen === 'match') return parseMatchId(route.id)?.tournamentId;
  if (route.screen !== 'score-sheets') return undefined;
  return 'round' in route ? route.tournament : parseMatchId(route.match)?.tournamentId;
}

export function placeInView(route: Route): string {
  const tournament = tournamentIn(route);
  if (tournament) return tournamentPlace(tournament);
  if (route.screen === 'new-tournament' && route.edit) return tournamentPlace(route.edit);
  if (route.screen === 'season') return tournamentPlace(route.id);
  if (route.screen === 'selection') return tournamentPlace(route.season);
  if (route.screen === 'game-editor') return 'games';
  if (route.screen === 'team') return 'teams';
  return route.screen === 'match' || route.screen === 'score-sheets' ? 'quick-match' : route.screen;
}

export function placeName(
  place: string,
  tournaments: readonly { readonly id: string; readonly name: string }[],
): string {
  const name = tournaments.find(({ id }) => tournamentPlace(id) === place)?.name;
  return name === undefined ? (SCREEN_NAMES[place] ?? 'Tournaments') : inProse(name);
}
