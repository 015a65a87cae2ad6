import { newMatch, simulated, type Match } from '../../match/match';
import { unwrap } from '../../result';
import { fieldOf } from '../play/field';
import type { Tournament } from '../tournament';
import { findRound } from '../view/fixture';
import { findGame, openGame, parseId, type Game } from '../view/game';
import { gameOf, matchSetupOf } from '../view/match';
import { editOf, type Edit } from './edit';
import { withMatch } from './results';

/** One game, a fixture (the rest of its series), what is ready of a round, or all that is left. */
export type Scope =
  { readonly kind: 'game' | 'fixture' | 'round'; readonly id: string } | { readonly kind: 'rest' };

export interface Simulated {
  /** With this match and all before it recorded; `progressOf` it takes constant time. */
  readonly tournament: Tournament;
  readonly match: Match;
}

/**
 * Plays whole matches, one a step, so it can be stopped anywhere: store the last `tournament`
 * with every `match` so far. Those of `begun` that are half played go on from their logs.
 */
export function* simulate(
  from: Tournament,
  scope: Scope,
  begun: readonly Match[],
  now: number,
): Generator<Simulated, void> {
  const unfinished = new Map(begun.map((match) => [match.id, match]));
  let tournament = from;
  const play = (game: Game): Simulated => {
    const stored = unfinished.get(game.matchId);
    const start =
      stored && gameOf(tournament, stored) ? stored : newMatch(matchSetupOf(tournament, game, now));
    const match = unwrap(simulated(start, now));
    tournament = withMatch(tournament, game, match, now).tournament;
    return { tournament, match };
  };

  if (scope.kind === 'game') {
    const game = findGame(tournament, scope.id);
    if (game && !game.result) yield play(game);
    return;
  }
  const { first, count } = runOf(tournament, scope);
  for (let fixture = first; fixture < first + count; fixture++) {
    for (let game; (game = openGame(tournament, fixture));) yield play(game);
  }
}

function runOf(tournament: Tournament, scope: Scope): { first: number; count: number } {
  const { plan } = fieldOf(tournament);
  const nothing = { first: 0, count: 0 };
  if (scope.kind === 'rest') return { first: 0, count: plan.blocks.length };
  if (scope.kind === 'round') return findRound(tournament, scope.id) ?? nothing;
  const place = parseId(plan, scope.id);
  return place ? { first: place.fixture, count: 1 } : nothing;
}

/** `simulate`, run to the end. */
export function simulateAll(
  from: Tournament,
  scope: Scope,
  begun: readonly Match[],
  now: number,
): Edit {
  let tournament = from;
  const matches: Match[] = [];
  for (const step of simulate(from, scope, begun, now)) {
    tournament = step.tournament;
    matches.push(step.match);
  }
  return editOf(tournament, { matches });
}
