import type { Match } from '../../src-shared/match/match';
import { ok, refuse, unwrap, type Result } from '../../src-shared/result';
import { changeOf } from '../../src-shared/tournament/edit/edit';
import { recordMatch } from '../../src-shared/tournament/edit/results';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { nextGame } from '../../src-shared/tournament/view/game';
import { gameOf, withCurrentNames } from '../../src-shared/tournament/view/match';
import { library } from '../app/library.svelte';
import { router } from '../app/router.svelte';
import { agreeTo, begunAmong } from '../tournaments/agreement';
import { placeOf } from '../tournaments/game-words';
import { playGame } from '../tournaments/play-game';
import { rememberPlayers, withRememberedPlayers } from './hand-overs';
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
  const first = withRememberedPlayers(withCurrentNames(tournament, stored), localStorage);
  let { players } = first;
  let recorded = game.result !== null;
  /** Whether taking the result back costs other matches, and so must itself be undoable. */
  let costly = false;
  const toBracket = (): void => router.go({ screen: 'tournament', id, game: game.id });

  function save(match: Match): void {
    if (match.players !== players) rememberPlayers(match, localStorage);
    ({ players } = match);
    if (!match.outcome && !recorded) return void library.save({ put: { matches: [match] } });
    const edit = unwrap(recordMatch(tournament, match, Date.now()));
    ({ tournament } = edit);
    recorded = match.outcome !== null;
    if (recorded || !costly) void library.save(changeOf(edit));
    else void library.change(changeOf(edit), 'Took back the result, and what followed it');
  }

  async function mayReopen(match: Match): Promise<boolean> {
    const edit = unwrap(recordMatch(tournament, { ...match, outcome: null }, Date.now()));
    const later = unwrap(await library.read('match:get', [...edit.discarded]));
    const begun = begunAmong(later.filter((other) => !other.outcome));
    costly = edit.cleared.length + begun.size > 0;
    return agreeTo(edit, begun);
  }

  function ending(match: Match): ReturnType<Occasion['ending']> {
    const next = nextGame(tournament);
    const onward = next
      ? { label: 'Next match', go: () => playGame(tournament, next.id) }
      : { label: 'See the champion', go: toBracket };
    return { upset: gameOf(tournament, match)?.upset ?? false, onward };
  }

  const label = `${tournament.name} · ${placeOf(game)} · ${game.title}`;
  const back = ['records', 'team'].includes(router.previous.screen)
    ? { label: 'Back', go: () => router.back() }
    : { label: 'Back to the tournament', go: toBracket };
  return ok({ match: first, occasion: { label, back, save, mayReopen, ending } });
}
