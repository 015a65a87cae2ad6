import type { Component } from 'svelte';
import TournamentsScreen from '../features/home/TournamentsScreen.svelte';
import type { Route, RouteTo } from '../state/router.svelte';

export type ScreenComponent = Component<{ route: Route }>;

type Loader<S extends Route['screen']> = () => Promise<{
  default: Component<{ route: RouteTo<S> }> | Component<Record<string, never>>;
}>;

/** The first screen comes with the shell. Each of the others is loaded when it is first wanted. */
const SCREENS: { readonly [S in Route['screen']]: Loader<S> } = {
  tournaments: () => Promise.resolve({ default: TournamentsScreen }),
  'new-tournament': () => import('../features/new-tournament/NewTournamentScreen.svelte'),
  tournament: () => import('../features/tournament/TournamentScreen.svelte'),
  season: () => import('../features/season/SeasonScreen.svelte'),
  selection: () => import('../features/season/SelectionScreen.svelte'),
  'quick-match': () => import('../features/quick-match/QuickMatchScreen.svelte'),
  match: () => import('../features/match/MatchScreen.svelte'),
  'score-sheets': () => import('../features/match/sheet/ScoreSheetsScreen.svelte'),
  teams: () => import('../features/teams/TeamsScreen.svelte'),
  team: () => import('../features/records/TeamScreen.svelte'),
  handicaps: () => import('../features/handicaps/HandicapsScreen.svelte'),
  odds: () => import('../features/odds/OddsScreen.svelte'),
  records: () => import('../features/records/RecordsScreen.svelte'),
  games: () => import('../features/games/GamesScreen.svelte'),
  'game-editor': () => import('../features/games/EditorScreen.svelte'),
  print: () => import('../features/print/PrintScreen.svelte'),
};

export async function loadScreen({ screen }: Route, big: boolean): Promise<ScreenComponent> {
  const onBigScreen = big && screen === 'tournament';
  const loaded = onBigScreen
    ? import('../features/big-screen/BigTournamentScreen.svelte')
    : SCREENS[screen]();
  return (await loaded).default as ScreenComponent;
}
