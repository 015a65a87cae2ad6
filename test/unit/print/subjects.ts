import { unwrap } from '../../../src-shared/base/result';
import { newMatch, simulated, type Match } from '../../../src-shared/match/match';
import { standardTerms } from '../../../src-shared/match/terms';
import { newTeam } from '../../../src-shared/teams/team';
import { SPORTS } from '../../fixtures/sports';
import { sportOf } from '../../fixtures/stored';

export const WORKED_GAME = '43165612 2445 23346454 451 24533561 4536 33355443 6546';

/** Exactly 80 characters: words for an odd number, and one unbroken word for an even one. */
export function longName(number: number) {
  const words =
    'The Wandering Wolverines of Upper Michigan and Lower Ontario Memorial Athletic Club';
  return `No${number}x ${words}`.replaceAll(' ', number % 2 ? ' ' : 'W').slice(0, 79) + 'z';
}

export function unplayed(home = 'Owls', visitor = 'Bears', sport = SPORTS[0]!, seed = 1): Match {
  const teams = { home: newTeam('h', home), visitor: newTeam('v', visitor) };
  const terms = standardTerms(sport);
  return newMatch({ id: 'm', tournament: null, sport: sport.id, seed, teams, terms, updatedAt: 0 });
}

export function finished(match: Match) {
  return unwrap(simulated(sportOf(match), match, 0));
}

export function matchSubject(match: Match) {
  return { kind: 'match', match } as const;
}
