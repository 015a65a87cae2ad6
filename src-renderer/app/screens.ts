import type { Component } from 'svelte';
import TournamentsScreen from '../tournaments/TournamentsScreen.svelte';
import type { Route, RouteTo } from './router.svelte';

export type ScreenComponent = Component<{ route: Route }>;

type Loader<S extends Route['screen']> = () => Promise<{
  default: Component<{ route: RouteTo<S> }> | Component<Record<string, never>>;
}>;

/** The first screen comes with the shell. Each of the others is loaded when it is first wanted. */
const SCREENS: { readonly [S in Route['screen']]: Loader<S> } = {
  tournaments: () => Promise.resolve({ default: TournamentsScreen }),
  'new-tournament': () => import('../tournaments/NewTournamentScreen.svelte'),
  tournament: () => import('../tournaments/TournamentScreen.svelte'),
  'quick-match': () => import('../match/QuickMatchScreen.svelte'),
  match: () => import('../match/MatchScreen.svelte'),
  teams: () => import('../teams/TeamsScreen.svelte'),
  team: () => import('../records/TeamScreen.svelte'),
  handicaps: () => import('../handicaps/HandicapsScreen.svelte'),
  odds: () => import('../odds/OddsScreen.svelte'),
  records: () => import('../records/RecordsScreen.svelte'),
  rules: () => import('../rules/RulesScreen.svelte'),
  print: () => import('../print/PrintScreen.svelte'),
};

export async function loadScreen({ screen }: Route, big: boolean): Promise<ScreenComponent> {
  const staged = big && screen === 'tournament';
  const loaded = staged ? import('../big-screen/TournamentStage.svelte') : SCREENS[screen]();
  return (await loaded).default as ScreenComponent;
}
