import type { Meeting } from '../../src-shared/match/terms';
import type { PerSide } from '../../src-shared/side';

export type Route =
  | { screen: 'tournaments' }
  /** `edit` changes the set-up of a tournament that has not started. */
  | { screen: 'new-tournament'; edit?: string; template?: string }
  /** `game` is brought into view. */
  | { screen: 'tournament'; id: string; game?: string }
  | { screen: 'quick-match'; sport?: string; meeting?: Meeting; names?: PerSide<string> }
  | { screen: 'match'; id: string }
  | { screen: 'teams' }
  | { screen: 'team'; id: string }
  | { screen: 'handicaps' }
  | { screen: 'odds' }
  | { screen: 'records' }
  | { screen: 'rules'; sport?: string }
  | {
      screen: 'print';
      match?: string;
      tournament?: string;
      round?: string;
      sport?: string;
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
