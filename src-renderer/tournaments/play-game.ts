import { newMatch } from '../../src-shared/match/match';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { findGame } from '../../src-shared/tournament/view/game';
import { gameOf, matchSetupOf } from '../../src-shared/tournament/view/match';
import { library } from '../app/library.svelte';
import { router } from '../app/router.svelte';
import { toasts } from '../app/toasts.svelte';

/** Opens a game on the match screen, where it was left if it was begun. */
export async function playGame(tournament: Tournament, gameId: string): Promise<void> {
  const game = findGame(tournament, gameId);
  if (!game) return toasts.fail('That match cannot be played now.');
  const stored = await library.read('match:get', [game.matchId]);
  if (!stored.ok) return toasts.fail(stored.reason);
  if (!stored.value.some((match) => gameOf(tournament, match))) {
    if (game.result) return toasts.fail(`${game.title} is over, and no dice were kept for it.`);
    const match = newMatch(matchSetupOf(tournament, game, Date.now()), 'person');
    if (!(await library.save({ put: { matches: [match] } }))) return;
  }
  router.go({ screen: 'match', id: game.matchId });
}
