import { perSide, type PerSide } from '../../../../src-shared/base/side';
import { formatResults } from '../../../../src-shared/base/words';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import { pathOf } from '../../../../src-shared/tournament/view/fixture';
import {
  shownSeed,
  winningEntrant,
  type Meeting,
} from '../../../../src-shared/tournament/view/meeting';
import { allowsDraws } from '../../../../src-shared/tournament/view/table-columns';
import type { TeamNotes } from '../../../parts/boards/core/board';

/** Each team's seed, and its results in the meetings that come before this one. */
export function teamNotes(tournament: Tournament, meeting: Meeting): PerSide<TeamNotes> {
  return perSide((side) => {
    const entrant = meeting.teams[side];
    const path = pathOf(tournament, entrant).flatMap(({ meetings }) => meetings);
    const here = path.findIndex(({ id }) => id === meeting.id);
    const played = path.slice(0, here).filter(({ result }) => result);
    const wins = played.filter((each) => winningEntrant(each)?.key === entrant.key).length;
    const draws = played.filter(({ result }) => result?.kind === 'draw').length;
    const results = { wins, draws, losses: played.length - wins - draws };
    return {
      seed: shownSeed(tournament, meeting.fixture, entrant.key),
      record: played.length > 0 ? formatResults(results, allowsDraws(tournament)) : '',
    };
  });
}
