import type { Match } from '../../match/match';
import type { Tournament } from '../tournament';
import { agreesWith, gameOf } from '../view/match';
import { editOf, type Edit } from './edit';
import { withMatch } from './results';

/**
 * Brings an old copy of a tournament, such as a backup's, up to date from its stored matches,
 * which are newer. One that has no place in it is kept as a quick match, so no dice are lost.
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
      const game = isNews(match) ? gameOf(tournament, match) : null;
      if (!game) continue;
      tournament = withMatch(tournament, game, match, now).tournament;
      waiting.delete(match);
    }
  }
  const strays = stored.filter((match) => !agreesWith(tournament, match));
  return editOf(tournament, {
    discarded: strays.map(({ id }) => id),
    matches: strays
      .filter(({ log, outcome }) => log !== '' || outcome)
      .map((match) => ({ ...match, id: match.id.replace('/', '-'), tournament: null })),
  });
}
