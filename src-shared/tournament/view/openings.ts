import { at } from '../../base/arrays';
import { ok, refuse, type Result } from '../../base/result';
import { canFillBye } from '../layout/amend-bracket';
import { fixtureOfSeat, type FixtureKey, type Round, type SeatKey } from '../layout/plan';
import type { TournamentState } from '../play/state';
import type { Entrant } from '../setup/entrant';
import { entrantOf, type Tournament } from '../tournament';
import { swissRoundOf, withoutOpponent } from './swiss-round';

/** A way in for a late entrant. */
export type Opening =
  | { readonly kind: 'bye'; readonly seat: SeatKey }
  /** By its place in the plan's groups. */
  | { readonly kind: 'group'; readonly group: number }
  /** With no opponent, it has no seat in `round` unless that is paired again. */
  | { readonly kind: 'swiss'; readonly round: Round; readonly opponent: Entrant | null };

/** At least one, the most fitting first; or the reason why there is none. */
export function openingsOf(tournament: Tournament): Result<Opening[]> {
  const { state, plan } = tournament.journal;
  if (state.firstOpen() === null) return refuse('This tournament is over, so nobody can join it.');
  if (plan.groups.length === 0) return byeOpenings(state);
  if (plan.pairedRounds.length > 0) return swissOpenings(tournament);
  if (
    plan.order.some((key) => at(plan.places, key).round.inBracket && state.seriesOf(key).length > 0)
  ) {
    return refuse('The knockout has begun, so nobody can join the tables that led to it.');
  }
  const size = (group: number): number => at(plan.groups, group).entrants.length;
  const groups = [...plan.groups.keys()].sort((a, b) => size(a) - size(b));
  return ok(groups.map((group) => ({ kind: 'group', group })));
}

function byeOpenings(state: TournamentState): Result<Opening[]> {
  const { plan } = state;
  const byes = [...plan.sources.keys()].filter((seat) => canFillBye(plan, seat));
  if (byes.length === 0) {
    return refuse(
      'The bracket has no bye for a late entrant to take. To let one in, open a team and replace it.',
    );
  }
  const holder = (seat: SeatKey): number => at(state.seats, seat ^ 1);
  const unused = byes.filter(
    (seat) => !state.withdrawn.has(holder(seat)) && !hasPlayedOn(state, fixtureOfSeat(seat)),
  );
  if (unused.length === 0) {
    return refuse('No bye is left: each team that had one has played since, or withdrawn.');
  }
  const seedOf = (seat: SeatKey): number => plan.seeds[holder(seat)] ?? 0;
  return ok(unused.sort((a, b) => seedOf(b) - seedOf(a)).map((seat) => ({ kind: 'bye', seat })));
}

/** Whether any later match on the way from a fixture to the final has a result. */
function hasPlayedOn(state: TournamentState, fixture: FixtureKey): boolean {
  const seat = at(state.plan.winnerSeats, fixture);
  if (seat < 0) return false;
  const next = fixtureOfSeat(seat);
  return state.seriesOf(next).length > 0 || hasPlayedOn(state, next);
}

function swissOpenings(tournament: Tournament): Result<Opening[]> {
  const swiss = swissRoundOf(tournament);
  if (!swiss) return refuse('The Swiss rounds are over, so nobody can join them.');
  const { round, group } = swiss;
  const opponents = withoutOpponent(swiss).map((key) => entrantOf(tournament, key));
  const canWait = round.number < group.stage.rounds.length;
  if (opponents.length === 0 && !canWait) {
    return refuse(`${round.name} is the last, and everyone in it has an opponent.`);
  }
  return ok(
    [...opponents, ...(canWait ? [null] : [])].map((opponent) => ({
      kind: 'swiss',
      round,
      opponent,
    })),
  );
}
