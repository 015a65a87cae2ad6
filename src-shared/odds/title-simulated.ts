import { at } from '../base/arrays';
import { undecided } from '../dice/distribution';
import { deriveSeed, seededFraction } from '../dice/seeded';
import { playOut } from '../match/answer';
import { chancesOf, type Chances } from '../match/chances';
import type { Match } from '../match/match';
import { cachedChances, openingSide } from '../match/terms';
import {
  finalOf,
  seatsOf,
  sourceIndex,
  sourceKind,
  type FixtureKey,
  type Round,
  type SeatKey,
} from '../tournament/layout/plan';
import type { MeetingRef } from '../tournament/play/events';
import { pairDueRounds } from '../tournament/play/journal';
import { championIn } from '../tournament/play/places';
import { resultOf, type FinalScore, type MeetingResult } from '../tournament/play/result';
import { UNDECIDED, type Occupant, type TournamentState } from '../tournament/play/state';
import { WorkingState } from '../tournament/play/working-state';
import type { EntrantKey } from '../tournament/setup/entrant';
import type { Tournament } from '../tournament/tournament';
import { termsAt } from '../tournament/view/matchup';
import { MeetingOdds } from './meeting-odds';

const NOTHING = { home: 0, visitor: 0 };
const NO_SCORE: FinalScore = { scoreline: '', totals: NOTHING, tally: NOTHING, overtimes: 0 };

/**
 * For each of `rounds` and lastly for the title, every entrant's chance, by key. It plays the rest
 * many times on dice of its own, so the odds give nothing away about the real matches' dice.
 */
export function* simulatedChances(
  tournament: Tournament,
  rounds: readonly Round[],
  trials: number,
  begun: readonly Match[],
): Generator<number, Float64Array[]> {
  const odds = new MeetingOdds(tournament, begun);
  const size = tournament.journal.plan.seeds.length;
  const seatsByRound = rounds.map(({ fixtures }) => fixtures.flatMap(seatsOf));
  const counts = Array.from({ length: rounds.length + 1 }, () => new Float64Array(size));
  const count = (column: number, occupant: Occupant): void => {
    const tally = at(counts, column);
    if (occupant >= 0) tally[occupant] = at(tally, occupant) + 1;
  };
  for (let trial = 0; trial < trials; trial++) {
    const end = playRest(tournament, odds, deriveSeed(tournament.seed, `trial ${trial}`));
    seatsByRound.forEach((seats, column) => {
      for (const seat of seats) count(column, at(end.seats, seat));
    });
    count(rounds.length, championIn(end));
    yield (trial + 1) / trials;
  }

  // Something that never or always happened in the trials may still be open, and is not 0 or 1.
  const { state } = tournament.journal;
  const candidates = candidatesIn(state);
  return counts.map((tally, column) => {
    const seats = seatsByRound[column]?.map(candidates) ?? [contendersIn(state, candidates)];
    const chances = new Float64Array(size);
    for (const entrants of seats) {
      for (const key of entrants) {
        chances[key] = entrants.length === 1 ? 1 : undecided(at(tally, key) / trials);
      }
    }
    return chances;
  });
}

function playRest(tournament: Tournament, odds: MeetingOdds, seed: number): TournamentState {
  const { state: real, plan, events } = tournament.journal;
  const state = new WorkingState(plan, seed);
  for (const event of events) state.apply(event);
  // Keep the hosts that are already decided, so that no trial tosses for them again.
  state.hosts.set(real.hosts);
  for (let fixture = state.firstOpen(); fixture !== null; fixture = state.firstOpen()) {
    const meeting = state.meeting(fixture);
    const dice = state.diceSeed(meeting);
    if (!at(plan.places, fixture).round.inBracket) {
      const result = rolled(tournament, meeting, dice, odds.stateOf(meeting));
      state.apply({ kind: 'result', meeting, result });
      pairDueRounds(state);
      continue;
    }
    // Tie-breaks need scores, but a bracket needs only winners.
    const chance =
      real.statuses[fixture] === 'ready'
        ? odds.homeWinsMeeting(meeting)
        : odds.hostWins(meeting.home, meeting.visitor, 1, state.isNeutral(meeting));
    state.apply({ kind: 'result', meeting, result: picked(chancesOf(chance), dice) });
  }
  return state;
}

function rolled(
  tournament: Tournament,
  meeting: MeetingRef,
  seed: number,
  begun: unknown,
): MeetingResult {
  const { sport } = tournament;
  if (sport.scoresOnly) return picked(cachedChances(sport, termsAt(tournament, meeting)), seed);
  const start =
    begun ?? sport.start({ ...termsAt(tournament, meeting), first: openingSide(sport, seed) });
  const score = sport.score(playOut(sport, start, seed));
  return resultOf(score, false);
}

/** A result with no score, for a game that has no dice to play. */
function picked({ home, draw }: Chances, seed: number): MeetingResult {
  const luck = seededFraction(seed, 0);
  const winner = luck < home ? 'home' : luck < home + draw ? null : 'visitor';
  return resultOf({ ...NO_SCORE, winner }, true);
}

type Candidates = (seat: SeatKey) => readonly EntrantKey[];

/** The entrants that may yet take each seat of the bracket. */
function candidatesIn(state: TournamentState): Candidates {
  const { plan } = state;
  const inFixture = new Map<FixtureKey, EntrantKey[]>();
  const candidates: Candidates = (seat) => {
    const occupant = at(state.seats, seat);
    if (occupant !== UNDECIDED) return occupant < 0 ? [] : [occupant];
    const source = at(plan.sources, seat);
    const index = sourceIndex(source);
    const kind = sourceKind(source);
    if (kind === 'seed') return plan.entrants;
    if (kind === 'qualifier') return at(plan.qualifiers, index).group.entrants;
    const entrants = inFixture.get(index) ?? [...new Set(seatsOf(index).flatMap(candidates))];
    inFixture.set(index, entrants);
    return kind === 'winner' ? entrants.filter((key) => !state.withdrawn.has(key)) : entrants;
  };
  return candidates;
}

/** The entrants that may yet take the title. */
function contendersIn(state: TournamentState, candidates: Candidates): EntrantKey[] {
  const final = finalOf(state.plan);
  const entrants = final === null ? state.plan.entrants : seatsOf(final).flatMap(candidates);
  return [...new Set(entrants)].filter((key) => !state.withdrawn.has(key));
}
