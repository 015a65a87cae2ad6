import { at } from '../../base/arrays';
import { unwrap } from '../../base/result';
import { newMatch, simulated, type Match } from '../../match/match';
import type { FixtureKey } from '../layout/plan';
import { compareDates } from '../setup/schedule';
import type { Tournament } from '../tournament';
import { findRound } from '../view/fixture';
import { meetingOf, matchSetupOf } from '../view/match';
import { findMeeting, openMeeting, parseId, type Meeting } from '../view/meeting';
import { editOf, type Edit } from './edit';
import { withMatch } from './results';

/**
 * One meeting, a fixture (the rest of its series), what is ready of a round, everything to the end
 * of a round, every fixture dated on or before a day, or all that is left.
 */
export type Scope =
  | { readonly kind: 'meeting' | 'fixture' | 'round' | 'through-round'; readonly id: string }
  | { readonly kind: 'through-date'; readonly date: string }
  | { readonly kind: 'rest' };

export interface Simulated {
  /**
   * With this match and all before it recorded; `progressOf` it takes constant time. The tables
   * that came free are still to be filled, by `editOf` or `withStationsFilled`.
   */
  readonly tournament: Tournament;
  readonly match: Match;
}

/**
 * Plays whole matches, one a step, so it can be stopped anywhere: store the last `tournament`
 * with every `match` so far. Those of `begun` that are half played go on from their logs.
 */
export function* simulate(
  from: Tournament,
  scope: Scope,
  begun: readonly Match[],
  now: number,
): Generator<Simulated, void> {
  const unfinished = new Map(begun.map((match) => [match.id, match]));
  // Seating after every match would take a large league far longer than playing it.
  const { stations } = from;
  let tournament: Tournament = stations ? { ...from, stations: undefined } : from;
  const play = (meeting: Meeting): Simulated => {
    const stored = unfinished.get(meeting.matchId);
    const start =
      stored && meetingOf(tournament, stored)
        ? stored
        : newMatch(matchSetupOf(tournament, meeting, now));
    const match = unwrap(simulated(from.sport, start, now));
    tournament = unwrap(withMatch(tournament, meeting, match, now)).tournament;
    return { tournament: stations ? { ...tournament, stations } : tournament, match };
  };

  if (scope.kind === 'meeting') {
    const meeting = findMeeting(tournament, scope.id);
    if (meeting && !meeting.result) yield play(meeting);
    return;
  }
  for (const fixture of fixturesWithin(tournament, scope)) {
    for (let meeting; (meeting = openMeeting(tournament, fixture));) yield play(meeting);
  }
}

/** How many of a scope's fixtures are still to be decided. */
export function openWithin(tournament: Tournament, scope: Scope): number {
  const { state, plan } = tournament.journal;
  return fixturesWithin(tournament, scope).filter(
    (key) => !state.isOver(key) && plan.numbers[key] !== 0,
  ).length;
}

function fixturesWithin(tournament: Tournament, scope: Scope): readonly FixtureKey[] {
  const { plan } = tournament.journal;
  if (scope.kind === 'rest') return plan.order;
  if (scope.kind === 'round') return findRound(tournament, scope.id)?.fixtures ?? [];
  if (scope.kind === 'through-round') {
    const last = findRound(tournament, scope.id)?.order ?? -1;
    return plan.order.filter((key) => at(plan.places, key).round.order <= last);
  }
  if (scope.kind === 'through-date') {
    return plan.order.filter((key) => compareDates(plan.dates.get(key), scope.date) <= 0);
  }
  const place = parseId(plan, scope.id);
  return place ? [place.fixture] : [];
}

/** `simulate`, run to the end. */
export function simulateAll(
  from: Tournament,
  scope: Scope,
  begun: readonly Match[],
  now: number,
): Edit {
  let tournament = from;
  const matches: Match[] = [];
  for (const step of simulate(from, scope, begun, now)) {
    tournament = step.tournament;
    matches.push(step.match);
  }
  return editOf(tournament, { matches });
}
