import { at } from '../base/arrays';
import { undecided } from '../dice/distribution';
import { Luck } from '../dice/luck';
import { deriveSeed } from '../dice/seeded';
import type { Match } from '../match/match';
import {
  finalOf,
  seatsOf,
  sourceIndex,
  sourceKind,
  type FixtureKey,
  type Round,
  type SeatKey,
} from '../tournament/layout/plan';
import { UNDECIDED, type TournamentState } from '../tournament/play/state';
import type { EntrantKey } from '../tournament/setup/entrant';
import type { Tournament } from '../tournament/tournament';
import { Trial } from './trial/trial';

/**
 * Counts how often each entrant reaches each of `rounds`, and lastly the title. Its luck is its
 * own, so the odds give nothing away about the real matches' dice.
 */
export class TitleTally {
  trials = 0;
  private readonly trial: Trial;
  private readonly luck: Luck;
  private readonly reach: { readonly seats: SeatKey[]; readonly counts: Int32Array }[];
  private readonly titles: Int32Array;
  /** For each of those: the entrants that may yet get there, and whether each is sure to. */
  private readonly possible: Map<EntrantKey, boolean>[];

  constructor(tournament: Tournament, rounds: readonly Round[], begun: readonly Match[] = []) {
    const { state, plan } = tournament.journal;
    this.trial = new Trial(tournament, begun);
    this.luck = new Luck(deriveSeed(tournament.seed, 'trials'));
    this.titles = new Int32Array(plan.seeds.length);
    this.reach = rounds.map(({ fixtures }) => ({
      seats: fixtures.flatMap(seatsOf),
      counts: new Int32Array(plan.seeds.length),
    }));
    const candidates = candidatesIn(state);
    this.possible = [
      ...this.reach.map(({ seats }) => possibleIn(seats.map(candidates))),
      possibleIn([contendersIn(state, candidates)]),
    ];
  }

  /** The figures depend on how many trials there have been, and not on how they were asked for. */
  add(trials: number): void {
    const { trial, luck, titles } = this;
    for (let done = 0; done < trials; done++) {
      const champion = trial.play(luck);
      if (champion >= 0) titles[champion] = (titles[champion] ?? 0) + 1;
      for (const { seats, counts } of this.reach) {
        for (const seat of seats) {
          const key = trial.seating.seats[seat] ?? UNDECIDED;
          if (key >= 0) counts[key] = (counts[key] ?? 0) + 1;
        }
      }
    }
    this.trials += trials;
  }

  /** By entrant key. What never or always happened in the trials may still be open, and is not 0 or 1. */
  chances(): Float64Array[] {
    return [...this.reach.map(({ counts }) => counts), this.titles].map((counts, column) => {
      const chances = new Float64Array(counts.length);
      for (const [key, sure] of at(this.possible, column)) {
        chances[key] = sure ? 1 : undecided(at(counts, key) / this.trials);
      }
      return chances;
    });
  }
}

function possibleIn(seats: readonly (readonly EntrantKey[])[]): Map<EntrantKey, boolean> {
  const possible = new Map<EntrantKey, boolean>();
  for (const entrants of new Set(seats)) {
    for (const key of entrants) possible.set(key, entrants.length === 1);
  }
  return possible;
}

type Candidates = (seat: SeatKey) => readonly EntrantKey[];

/** The entrants that may yet take each seat of the bracket. */
function candidatesIn(state: TournamentState): Candidates {
  const { plan } = state;
  const inFixture = new Map<FixtureKey, readonly EntrantKey[]>();
  const staying = plan.entrants.filter((key) => !state.withdrawn.has(key));
  const candidates: Candidates = (seat) => {
    const occupant = at(state.seats, seat);
    if (occupant !== UNDECIDED) return occupant < 0 ? [] : [occupant];
    const source = at(plan.sources, seat);
    const index = sourceIndex(source);
    const kind = sourceKind(source);
    if (kind === 'seed') return plan.entrants;
    if (kind === 'qualifier') return at(plan.qualifiers, index).group.entrants;
    const entrants = inFixture.get(index) ?? eitherOf(seatsOf(index).map(candidates));
    inFixture.set(index, entrants);
    if (kind !== 'winner') return entrants;
    const anyone = entrants === plan.entrants || entrants === staying;
    return anyone ? staying : entrants.filter((key) => !state.withdrawn.has(key));
  };
  return candidates;
}

/** Before a large field's play-offs are seeded, thousands of seats share one list. */
function eitherOf(seats: readonly (readonly EntrantKey[])[]): readonly EntrantKey[] {
  const lists = [...new Set(seats)].filter(({ length }) => length > 0);
  return lists.length === 1 ? at(lists, 0) : [...new Set(lists.flat())];
}

/** The entrants that may yet take the title. */
function contendersIn(state: TournamentState, candidates: Candidates): EntrantKey[] {
  const final = finalOf(state.plan);
  const entrants = final === null ? state.plan.entrants : seatsOf(final).flatMap(candidates);
  return [...new Set(entrants)].filter((key) => !state.withdrawn.has(key));
}
