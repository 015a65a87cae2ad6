import { newMatch, type Match } from '../../src-shared/match/match';
import { openingSide } from '../../src-shared/match/terms';
import { newId, newSeed } from './ids';
import { library } from './library.svelte';
import { sports } from './sports';

/** Stores a quick match with fresh dice, and returns its id. */
export function startQuickMatch(
  setup: Pick<Match, 'sport' | 'teams' | 'terms' | 'players' | 'neutral'>,
): string {
  const { sport, teams, terms, players, neutral } = setup;
  const seed = newSeed();
  const first = openingSide(sports.get(sport), seed);
  const match = newMatch({
    id: newId(),
    tournament: null,
    sport,
    seed,
    teams,
    terms: { ...terms, first },
    updatedAt: Date.now(),
    neutral,
  });
  void library.save({ put: { matches: [{ ...match, players }] } });
  return match.id;
}
