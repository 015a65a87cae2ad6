import { undecided } from '../dice/distribution';
import { deriveSeed, seededFraction } from '../dice/seeded';
import { playOut } from '../match/answer';
import type { Match } from '../match/match';
import { openingSide } from '../match/terms';
import { at } from '../result';
import type { Side } from '../side';
import { sportById } from '../sports/list';
import { scoreRow, type GameRef, type ScoreRow } from '../tournament/journal';
import { sourceIndex, sourceKind, type Round } from '../tournament/layout/plan';
import { Ledger, UNDECIDED } from '../tournament/play/ledger';
import { ledgerOf } from '../tournament/play/open';
import { championIn } from '../tournament/play/places';
import { announce } from '../tournament/play/swiss';
import type { Tournament } from '../tournament/tournament';
import { termsAt } from '../tournament/view/match';
import type { Chances } from './title';
import { Meetings } from './title-meetings';

/** Plays the rest again and again, on dice of its own: the real matches' dice stay a secret. */
export function* simulatedChances(
  tournament: Tournament,
  rounds: readonly Round[],
  trials: number,
  begun: readonly Match[],
): Generator<number, Chances> {
  const meetings = new Meetings(tournament, begun);
  const { size } = ledgerOf(tournament).field;
  const counts = Array.from({ length: rounds.length + 1 }, () => new Float64Array(size));
  const count = (column: number, team: number): void => {
    const tally = at(counts, column);
    if (team >= 0) tally[team] = at(tally, team) + 1;
  };
  for (let trial = 0; trial < trials; trial++) {
    const end = playRest(tournament, meetings, deriveSeed(tournament.seed, `trial ${trial}`));
    rounds.forEach((round, column) => {
      for (const seat of seatsIn(round)) count(column, at(end.seats, seat));
    });
    count(rounds.length, championIn(end));
    yield (trial + 1) / trials;
  }

  // What never or always happened in the trials is not thereby settled.
  const ledger = ledgerOf(tournament);
  const candidates = candidatesIn(ledger);
  return counts.map((tally, column) => {
    const round = rounds[column];
    const seats = round ? seatsIn(round).map(candidates) : [contendersIn(ledger, candidates)];
    const chances = new Float64Array(size);
    for (const teams of seats) {
      for (const team of teams) {
        chances[team] = teams.length === 1 ? 1 : undecided(at(tally, team) / trials);
      }
    }
    return chances;
  });
}

function seatsIn({ first, count }: Round): number[] {
  return Array.from({ length: 2 * count }, (_, seat) => 2 * first + seat);
}

function playRest(tournament: Tournament, meetings: Meetings, seed: number): Ledger {
  const real = ledgerOf(tournament);
  const ledger = new Ledger(real.field, seed);
  for (const row of real.rows) ledger.apply(row);
  // Tosses already made stand.
  ledger.hosts.set(real.hosts);
  for (let fixture = ledger.firstOpen(); fixture !== null; fixture = ledger.firstOpen()) {
    const meeting = ledger.meeting(fixture);
    const [, game, home, visitor] = meeting;
    const dice = ledger.diceSeed(fixture, game);
    if (at(ledger.plan.blocks, fixture).stage.kind === 'tables') {
      ledger.apply(rolled(tournament, meeting, dice, meetings.stateOf(fixture, game)));
      announce(ledger);
      continue;
    }
    // Tie-breaks need scores, but a bracket needs only winners.
    const chance =
      real.statuses[fixture] === 'ready'
        ? meetings.homeWinsGame(fixture, game)
        : meetings.hostWins(home, visitor, 1);
    const winner: Side = seededFraction(dice, 0) < chance ? 'home' : 'visitor';
    ledger.apply(['typed', fixture, game, home, visitor, winner, '', 0, 0, 0, 0, 0]);
  }
  return ledger;
}

function rolled(tournament: Tournament, meeting: GameRef, seed: number, begun: unknown): ScoreRow {
  const sport = sportById(tournament.sport);
  const start =
    begun ?? sport.start({ ...termsAt(tournament, meeting), first: openingSide(sport, seed) });
  const score = sport.score(playOut(sport, start, seed));
  return scoreRow('played', meeting, { ...score, winner: score.winner ?? 'home' });
}

/** The teams that may yet take each seat of the bracket. */
function candidatesIn(ledger: Ledger): (seat: number) => readonly number[] {
  const { plan, field } = ledger;
  const inFixture = new Map<number, number[]>();
  const candidates = (seat: number): readonly number[] => {
    const team = at(ledger.seats, seat);
    if (team !== UNDECIDED) return team < 0 ? [] : [team];
    const source = at(plan.sources, seat);
    const index = sourceIndex(source);
    const kind = sourceKind(source);
    if (kind === 'qualifier') return at(plan.groups, Math.floor(index / field.format.advance));
    const teams = inFixture.get(index) ?? [
      ...new Set([...candidates(2 * index), ...candidates(2 * index + 1)]),
    ];
    inFixture.set(index, teams);
    return kind === 'winner' ? teams.filter((each) => !ledger.withdrawn.has(each)) : teams;
  };
  return candidates;
}

function contendersIn(ledger: Ledger, candidates: (seat: number) => readonly number[]): number[] {
  const { plan, seats } = ledger;
  const teams =
    plan.stages.at(-1)?.kind === 'bracket'
      ? [...candidates(seats.length - 2), ...candidates(seats.length - 1)]
      : plan.groups.flat();
  return [...new Set(teams)].filter((team) => !ledger.withdrawn.has(team));
}
