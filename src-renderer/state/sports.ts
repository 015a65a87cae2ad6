import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import type { SportCatalogue } from '../../src-shared/sports/core/catalogue';
import type { Sport } from '../../src-shared/sports/core/sport';
import { withOwnGames } from '../../src-shared/sports/own/catalogue';
import type { KeptGames } from '../../src-shared/sports/own/version';
import { keptGames } from './kept-games.svelte';

export const builtInSports: SportCatalogue = BUILT_IN_SPORTS;

let made: { readonly from: KeptGames; readonly catalogue: SportCatalogue } | undefined;

function current(): SportCatalogue {
  const from = keptGames.now;
  if (made?.from !== from) made = { from, catalogue: withOwnGames(builtInSports, from) };
  return made.catalogue;
}

/** For a form that remembers a sport: the same game at its latest rules, if it is still on offer. */
export function stillOffered(id: string): Sport {
  const latest = sports.latestId(id);
  return sports.all.find((sport) => sport.id === latest) ?? sports.usual;
}

/**
 * The sports that this window offers. It follows the library's games, and whatever reads it is
 * redrawn when they change. Screens hand it, or one of its sports, to the shared code.
 */
export const sports: SportCatalogue = {
  get all() {
    return current().all;
  },
  get own() {
    return current().own;
  },
  usual: builtInSports.usual,
  find: (id) => current().find(id),
  get: (id) => current().get(id),
  latestId: (id) => current().latestId(id),
};
