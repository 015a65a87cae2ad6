import type { Change } from '../../library/change';
import type { Match } from '../../match/match';
import { isResult, type Row } from '../journal';
import { appended, ledgerOf, rewritten } from '../play/open';
import type { Tournament } from '../tournament';
import { gameAt, openGame, readyGames, type Game } from '../view/game';

/**
 * What an operation would do. Nothing has happened until its `changeOf` is committed, so a
 * screen can show `cleared`, ask, and simply drop the edit if the answer is no.
 */
export interface Edit {
  readonly tournament: Tournament;
  /** To be stored with it. */
  readonly matches: readonly Match[];
  /** Later results that no longer stand, as they were, in order of play. */
  readonly cleared: readonly Game[];
  /**
   * The ids of the matches to remove: those of `cleared`, that of the game itself, and those of
   * unfinished games that will not now be played as they were set up. Most of the last were
   * never begun, and so have no stored match.
   */
  readonly discarded: readonly string[];
}

export function changeOf({ tournament, matches, discarded }: Edit): Change {
  return { remove: { matches: discarded }, put: { tournaments: [tournament], matches } };
}

export function editOf(tournament: Tournament, parts: Partial<Edit> = {}): Edit {
  const { matches = [], cleared = [], discarded = [] } = parts;
  return { tournament, matches, cleared, discarded };
}

/**
 * Gives `after` a changed journal, and finds what that costs `before`. `subject` is the game
 * whose own result is being changed. Whatever is cleared gets fresh dice, its old ones being known.
 */
export function revised(
  before: Tournament,
  after: Tournament,
  rows: readonly Row[],
  subject?: Game,
): Edit {
  const old = ledgerOf(before);
  const draft = rewritten(after, rows, old);
  const kept = new Set(ledgerOf(draft).rows);
  const cleared = old.rows
    .filter(isResult)
    .filter((row) => !kept.has(row))
    .map((row) => gameAt(before, row[1], row[2]))
    .filter(({ id }) => id !== subject?.id);
  const unseated = readyGames(before).filter(
    (game) => !isSame(game, openGame(draft, game.fixture)),
  );
  const discarded = [...(subject ? [subject] : []), ...cleared, ...unseated].map(
    (game) => game.matchId,
  );
  const fresh = cleared.map((game): Row => ['replay', game.fixture, game.number - 1]);
  return editOf(appended(draft, fresh, after.updatedAt), { cleared, discarded });
}

function isSame({ id, teams }: Game, other: Game | null): boolean {
  return (
    id === other?.id &&
    teams.home.id === other.teams.home.id &&
    teams.visitor.id === other.teams.visitor.id
  );
}
