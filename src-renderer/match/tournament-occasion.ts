import { matchIdOf, newMatch, type Match } from '../../src-shared/match/match';
import { ok, refuse, unwrap, type Result } from '../../src-shared/result';
import { changeOf } from '../../src-shared/tournament/edit/edit';
import { recordMatch } from '../../src-shared/tournament/edit/results';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { nextGame } from '../../src-shared/tournament/view/game';
import { gameOf, matchSetupOf, withCurrentNames } from '../../src-shared/tournament/view/match';
import { confirmation } from '../app/confirm.svelte';
import { library } from '../app/library.svelte';
import { router } from '../app/router.svelte';
import type { Occasion } from './occasion';

/** A tournament's match: its last roll records the result, and undoing that takes it back. */
export async function tournamentOccasion(
  stored: Match,
  id: string,
): Promise<Result<{ match: Match; occasion: Occasion }>> {
  const opened = await library.hold(id);
  const game = opened && gameOf(opened, stored);
  if (!opened || !game) return refuse('It is no longer part of its tournament.');

  let tournament: Tournament = opened;
  const toBracket = (): void => router.go({ screen: 'tournament', id, game: game.id });
  const recorded = (match: Match): boolean => Boolean(gameOf(tournament, match)?.result);

  const occasion: Occasion = {
    label: `${tournament.name} · ${game.round.name} · ${game.title}`,
    back: { label: 'Back to the tournament', go: toBracket },
    save(match) {
      if (!match.outcome && !recorded(match))
        return void library.save({ put: { matches: [match] } });
      const edit = unwrap(recordMatch(tournament, match, Date.now()));
      tournament = edit.tournament;
      if (edit.cleared.length === 0) void library.save(changeOf(edit));
      else void library.change(changeOf(edit), `Took back the result of ${game.title}`);
    },
    async mayReopen(match) {
      const { cleared } = unwrap(recordMatch(tournament, { ...match, outcome: null }, 0));
      return (
        cleared.length === 0 ||
        confirmation.ask({
          title: 'Take back this result?',
          text: 'These later results depend on it, and will be cleared.',
          items: cleared.map((g) => g.title),
          yes: 'Take it back',
        })
      );
    },
    ending(match) {
      const next = nextGame(tournament);
      const onward = next
        ? {
            label: 'Next match',
            go: () => {
              void library.save({
                put: { matches: [newMatch(matchSetupOf(tournament, next, Date.now()), 'person')] },
              });
              router.go({ screen: 'match', id: matchIdOf(id, next.id) });
            },
          }
        : { label: 'See the champion', go: toBracket };
      return { upset: gameOf(tournament, match)?.upset ?? false, onward };
    },
  };
  return ok({ match: withCurrentNames(tournament, stored), occasion });
}
