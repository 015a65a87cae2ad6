import { at } from '../../base/arrays';
import { tidyName } from '../../base/name';
import { ok, refuse, type Result } from '../../base/result';
import { counted } from '../../base/words';
import { withDistinctShortNames } from '../../teams/short-name';
import { badgeOf, type Team } from '../../teams/team';
import { fixtureOfSeat } from '../layout/plan';
import { isResult } from '../play/events';
import type { Amendment } from '../setup/amendment';
import type { Entrant } from '../setup/entrant';
import { mostInGroup } from '../setup/faults';
import type { Tournament } from '../tournament';
import { readyMeetings } from '../view/meeting';
import { openingsOf, type Opening } from '../view/openings';
import { findEntrant, hasWithdrawn } from '../view/progress';
import { swissRoundOf } from '../view/swiss-round';
import { amended, keepingResults, NO_TEAM } from './amended';
import { setupFault } from './create';
import { revised, type Edit } from './edit';
import { withPastKept } from './keep-past';
import { lateFixtures } from './late-fixtures';
import { withPair } from './pairings';
import { withReturn } from './withdrawal';

type FieldPlace = Pick<Entrant, 'key' | 'seed' | 'line' | 'region' | 'group' | 'former'>;

/** Lets a team in late, as the last seed. `choice` is a place in the list of `openingsOf`. */
export function addEntrant(
  tournament: Tournament,
  team: Team,
  choice: number,
  now: number,
): Result<Edit> {
  const openings = openingsOf(tournament);
  if (!openings.ok) return openings;
  const opening = openings.value[choice];
  if (!opening) return refuse('That place is no longer open.');
  const late = entrantFor(team, placeFor(tournament, opening), tournament.entrants);
  const before = withPastKept(tournament);
  const grown = { ...withRatingAtOutset(before, late), entrants: [...before.entrants, late] };
  const fault = setupFault(grown) ?? groupFault(tournament, opening);
  if (fault) return refuse(fault);

  const after = amended(grown, entryOf(tournament, opening, late));
  const swiss = swissRoundOf(after);
  if (!swiss || opening.kind !== 'swiss' || !opening.opponent) {
    return keepingResults(before, after, now);
  }
  return keepingResults(before, withPair(after, swiss, [opening.opponent.key, late.key]), now);
}

/**
 * Gives an entrant's place to another team, with its seed, its points and its matches to come.
 * Matches already played stay under the name of the team that played them.
 */
export function replaceEntrant(
  tournament: Tournament,
  teamId: string,
  team: Team,
  now: number,
): Result<Edit> {
  const old = findEntrant(tournament, teamId);
  if (!old) return NO_TEAM;
  if (team.id === old.id) return refuse(`That place is already held by “${old.name}”.`);
  const before = withPastKept(tournament);
  const { key, seed, line, region, group } = old;
  const place = { key, seed, line, region, group, former: formerTeams(before, old) };
  const others = before.entrants.filter((entrant) => entrant !== old);
  const entrants = before.entrants.with(seed - 1, entrantFor(team, place, others));
  const fault = setupFault({ ...before, entrants });
  if (fault) return refuse(fault);

  const present = hasWithdrawn(before, old) ? withReturn(before, key) : before;
  const edit = revised(before, { ...present, entrants, updatedAt: now });
  const restarted = readyMeetings(before)
    .filter(({ teams }) => teams.home.key === key || teams.visitor.key === key)
    .map(({ matchId }) => matchId);
  return ok({ ...edit, discarded: [...new Set([...edit.discarded, ...restarted])] });
}

function formerTeams({ journal }: Tournament, old: Entrant): Entrant['former'] {
  const earlier = new Set(old.former?.flatMap(({ played }) => played));
  const played = journal.events
    .filter(isResult)
    .filter(({ meeting }) => meeting.home === old.key || meeting.visitor === old.key)
    .map(({ meeting }) => journal.state.diceSeed(meeting))
    .filter((dice) => !earlier.has(dice));
  return played.length > 0 ? [...(old.former ?? []), { ...badgeOf(old), played }] : old.former;
}

function entrantFor(team: Team, place: FieldPlace, others: readonly Entrant[]): Entrant {
  const { id, colour, handicaps, style, ratings } = team;
  const { group, former, ...numbers } = place;
  const name = tidyName(team.name);
  // With no name to make one from, the others' short names count as chosen, and so stay.
  const field = [{ name, short: team.short }, ...others.map(({ short }) => ({ name: '', short }))];
  const { short } = at(withDistinctShortNames(field), 0);
  const optional = {
    ...(ratings && { ratings }),
    ...(group && { group }),
    ...(former && { former }),
  };
  return { id, name, short, colour, handicaps, style, ...numbers, ...optional };
}

function placeFor({ entrants, journal }: Tournament, opening: Opening): FieldPlace {
  const { seeds, groups, places } = journal.plan;
  const seed = entrants.length + 1;
  const place = { key: seeds.length, seed, line: seed, region: null };
  if (opening.kind === 'group' && at(entrants, 0).group) {
    return { ...place, group: at(groups, opening.group).section.name };
  }
  if (opening.kind !== 'bye') return place;
  const { kind, name } = at(places, fixtureOfSeat(opening.seat)).section;
  const region = kind === 'region' ? name : at(entrants, entrants.length - 1).region;
  const line = (entrants.findLast((entrant) => entrant.region === region)?.line ?? 0) + 1;
  return { ...place, region, line };
}

function entryOf(tournament: Tournament, opening: Opening, late: Entrant): Amendment[] {
  const { journal, format, schedule } = tournament;
  const entrant = late.key;
  if (opening.kind === 'bye') return [{ kind: 'bye-entry', entrant, seat: opening.seat }];
  if (opening.kind === 'swiss') {
    return [{ kind: 'entry', entrant, group: 0, round: opening.round.number }];
  }
  const { group } = opening;
  // In a schedule of one's own, whom it plays is for the organiser to say.
  const fixtures = schedule
    ? []
    : lateFixtures(journal.state, at(journal.plan.groups, group), entrant, format.legs);
  return [{ kind: 'entry', entrant, group, round: 1 }, ...fixtures];
}

function withRatingAtOutset(tournament: Tournament, { key, ratings }: Entrant): Tournament {
  const { outset, sport } = tournament;
  const rating = ratings?.[sport.id];
  if (!outset || rating === undefined) return tournament;
  return { ...tournament, outset: { ...outset, ratings: [...outset.ratings, [key, rating]] } };
}

function groupFault({ journal, schedule }: Tournament, opening: Opening): string | null {
  if (opening.kind !== 'group') return null;
  const { entrants } = at(journal.plan.groups, opening.group);
  const most = mostInGroup(schedule !== undefined);
  return entrants.length < most ? null : `A league group holds at most ${counted(most, 'team')}.`;
}
