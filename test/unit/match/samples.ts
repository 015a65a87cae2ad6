import { unwrap } from '../../../src-shared/base/result';
import { newMatch, withTimeline, type MatchSetup } from '../../../src-shared/match/match';
import { standardTerms } from '../../../src-shared/match/terms';
import { replay } from '../../../src-shared/match/timeline';
import { parseLog } from '../../../src-shared/sports/core/log';
import { badgeOf, newTeam } from '../../../src-shared/teams/team';
import { sportById } from '../../fixtures/sports';
import { sportOf } from '../../fixtures/stored';

export const WORKED_GAME = '43165612 2445 23346454 451 24533561 4536 33355443 6546';

export const badge = (name: string) => badgeOf(newTeam(name.toLowerCase(), name));

/** A quick match between the Owls and the Bears, played as far as `log`. */
export function loggedMatch(log: string, given: Partial<MatchSetup> = {}) {
  const sport = sportById(given.sport ?? 'college-basketball');
  const teams = { home: badge('Owls'), visitor: badge('Bears') };
  const setup = { id: 'm', tournament: null, sport: sport.id, seed: 7, updatedAt: 0, teams };
  const match = newMatch({ ...setup, terms: standardTerms(sport), ...given }, 'person');
  const timeline = unwrap(replay(sport, match.terms, unwrap(parseLog(log))));
  return withTimeline(sportOf(match), match, timeline, match.updatedAt);
}
