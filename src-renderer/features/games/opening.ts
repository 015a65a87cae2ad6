import { freeName } from '../../../src-shared/base/name';
import { gameNames } from '../../../src-shared/library/save-game';
import { definitionOf } from '../../../src-shared/sports/compile/compile-game';
import type { GameDefinition } from '../../../src-shared/sports/definition/game-definition';
import { isScoresOnly } from '../../../src-shared/sports/own/definition';
import { ownGames } from '../../state/games';
import { keptGames } from '../../state/kept-games.svelte';
import type { RouteTo } from '../../state/router.svelte';
import { builtInSports, sports } from '../../state/sports';
import { copyOf, newGame, withoutHints } from './draft/starters';

/** The names that the game with this id cannot have. */
export function namesTakenFrom(id: string): Set<string> {
  return gameNames(
    builtInSports,
    keptGames.games.filter((game) => game.id !== id),
  );
}

export function savedGame(id: string): GameDefinition | undefined {
  const definition = ownGames().find((game) => game.id === id)?.definition;
  return definition && !isScoresOnly(definition) ? definition : undefined;
}

/** What a game that has never been saved starts as. */
export function firstDraft({ draft, copy = '' }: RouteTo<'game-editor'>): GameDefinition {
  const taken = namesTakenFrom(draft);
  const sport = sports.find(copy);
  const original = sport && definitionOf(sport);
  if (!original) return newGame(freeName('My game', taken));
  if (!builtInSports.find(copy)) return copyOf(original, freeName(sport.name, taken));
  return copyOf(withoutHints(original), freeName(`My ${sport.shortName.toLowerCase()}`, taken));
}
