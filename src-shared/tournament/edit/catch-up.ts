import { isBegun } from '../../match/begun';
import type { Match } from '../../match/match';
import { asQuickMatch } from '../../match/placement';
import type { Tournament } from '../tournament';
import { agreesWith, meetingOf } from '../view/match';
import { editOf, type Edit } from './edit';
import { withMatch } from './results';

/**
 * Brings an old copy of a tournament, such as a backup's, up to date from its stored matches.
 * One that has no place in it is kept as a quick match, so no dice are lost.
 */
export function caughtUp(old: Tournament, stored: readonly Match[], now: number): Edit {
  let tournament = old;
  const isNews = (match: Match): boolean =>
    match.outcome !== null && !agreesWith(tournament, match);
  // A result can seat the teams of another, so it goes round until nothing more fits.
  const waiting = new Set(stored.toSorted((a, b) => a.updatedAt - b.updatedAt));
  for (let size = Infinity; waiting.size < size;) {
    size = waiting.size;
    for (const match of waiting) {
      const meeting = isNews(match) ? meetingOf(tournament, match) : null;
      // A match that is older than the tournament's own result does not correct it.
      const outdated = meeting?.result && match.updatedAt < old.updatedAt;
      const edit = meeting && !outdated ? withMatch(tournament, meeting, match, now) : null;
      if (!edit?.ok) continue;
      tournament = edit.value.tournament;
      waiting.delete(match);
    }
  }
  const strays = stored.filter((match) => !agreesWith(tournament, match));
  return editOf(tournament, {
    discarded: strays.map(({ id }) => id),
    matches: strays.filter((match) => isBegun(match) || match.outcome).map(asQuickMatch),
  });
}
