import type { PerSide } from '../../src-shared/base/side';
import type { Matchup } from '../../src-shared/match/terms';
import type { Settings } from '../../src-shared/sports/core/settings';

export type Route =
  | { screen: 'tournaments' }
  /**
   * `edit` changes the set-up of a tournament that has not started. `season` is the id of the
   * season that the new tournament joins, or begins if there is none with that id.
   */
  | { screen: 'new-tournament'; edit?: string; template?: string; sport?: string; season?: string }
  | { screen: 'season'; id: string }
  /** Chooses the field of one tournament of a season. */
  | { screen: 'selection'; season: string; competition: number; group: string }
  /** `meeting` is brought into view. */
  | { screen: 'tournament'; id: string; meeting?: string }
  | {
      screen: 'quick-match';
      sport?: string;
      rules?: Settings;
      matchup?: Matchup;
      names?: PerSide<string>;
    }
  | { screen: 'match'; id: string }
  /** Score sheets to type in: those of a round, or that of one match. */
  | { screen: 'score-sheets'; tournament: string; round: string }
  | { screen: 'score-sheets'; match: string }
  | { screen: 'teams' }
  | { screen: 'team'; id: string; season?: string; tournament?: string }
  | { screen: 'handicaps' }
  | { screen: 'odds' }
  | { screen: 'records'; season?: string; tournament?: string }
  /** `back` labels the way back to whatever is being played. */
  | { screen: 'games'; sport?: string; rules?: Settings; back?: string }
  /** `draft` is a game's id, or a new one. A new game is a `copy` of that sport, or starts bare. */
  | { screen: 'game-editor'; draft: string; copy?: string }
  | {
      screen: 'print';
      match?: string;
      tournament?: string;
      round?: string;
      sport?: string;
      /** The rules in play, for a sport's rules card and blank sheets. */
      rules?: Settings;
      kind?: string;
    };

/** Each screen component takes one prop: `route: RouteTo<'its-screen'>`. */
export type RouteTo<S extends Route['screen']> = Extract<Route, { screen: S }>;

const START: Route = { screen: 'tournaments' };

/** The route lives in the address, so a window that is reloaded after a crash finds its place. */
function routeInAddress(): Route {
  try {
    return JSON.parse(decodeURIComponent(location.hash.slice(1))) as Route;
  } catch {
    return START;
  }
}

const addressOf = (route: Route): string => `#${encodeURIComponent(JSON.stringify(route))}`;

class Router {
  route = $state.raw(routeInAddress());
  #trail: Route[] = [];

  /** Where `back` leads. */
  get previous(): Route {
    return this.#trail.at(-1) ?? START;
  }

  go(route: Route): void {
    this.#trail = [...this.#trail.slice(-30), this.route];
    this.replace(route);
  }

  /** Goes on without leaving a way back, as from a form that has done its job. */
  replace(route: Route): void {
    this.route = route;
    history.replaceState(null, '', addressOf(route));
  }

  back(): void {
    this.replace(this.#trail.pop() ?? START);
  }
}

export const router = new Router();
