import { at } from '../../base/arrays';
import type { Entrant, EntrantKey } from '../setup/entrant';
import type { Format, HomeRule, TieBreak } from '../setup/format';
import { compareDates } from '../setup/schedule';
import {
  fixtureOfSeat,
  NO_SOURCE,
  sourceIndex,
  sourceKind,
  sourceOf,
  type FixtureKey,
  type FixturePlace,
  type Group,
  type PairedRound,
  type Plan,
  type Playoffs,
  type Qualifier,
  type Round,
  type Scoring,
  type SeatKey,
  type SeatSource,
  type Section,
  type Stage,
} from './plan';

// The parts of a plan while they can still be added to.
export interface OpenRound extends Round {
  readonly fixtures: FixtureKey[];
  number: number;
  order: number;
}
export type OpenSection = Omit<Section, 'rounds'> & { readonly rounds: OpenRound[] };
export type OpenStage = Omit<Stage, 'sections' | 'rounds'> & {
  readonly sections: OpenSection[];
  readonly rounds: OpenRound[];
};
export interface OpenGroup extends Group {
  readonly stage: OpenStage;
  readonly section: OpenSection;
  readonly entrants: EntrantKey[];
  readonly outside: FixtureKey[];
  readonly qualifiers: Qualifier[];
}

export interface RoundHeading {
  readonly id: string;
  readonly name: string;
  /** By default, its id. */
  readonly settingsKey?: string;
  readonly bestOf?: number;
  readonly date?: string;
  /** By default, one more than that of the stage's last round. */
  readonly number?: number;
}

/** Builds a plan. Adding to it never changes the key, id or number of anything already there. */
export class Planner implements Plan {
  readonly stages: OpenStage[] = [];
  readonly groups: OpenGroup[] = [];
  readonly qualifiers: (Omit<Qualifier, 'seat'> & { seat: SeatKey })[] = [];
  readonly pairedRounds: PairedRound[] = [];
  readonly entrants: EntrantKey[] = [];
  readonly seeds: number[] = [];
  readonly sources: SeatSource[] = [];
  readonly places: FixturePlace[] = [];
  readonly numbersInRound: number[] = [];
  readonly numbers: number[] = [];
  readonly winnerSeats: SeatKey[] = [];
  readonly loserSeats: SeatKey[] = [];
  readonly fixturesById = new Map<string, FixtureKey[]>();
  readonly movedFrom = new Map<FixtureKey, string>();
  readonly listed = new Map<FixtureKey, boolean>();
  readonly dates = new Map<FixtureKey, string>();
  readonly between = new Map<FixtureKey, readonly OpenGroup[]>();
  readonly dropped = new Set<FixtureKey>();
  readonly absences = new Map<number, Set<EntrantKey>>();
  readonly apart = new Map<EntrantKey, Set<EntrantKey>>();
  matches = 0;
  reset = -1;
  playoffs: (Playoffs & { readonly seats: SeatKey[] }) | null = null;

  readonly #owners = new Map<Section, Pick<FixturePlace, 'stage' | 'group'>>();
  #rounds = 0;
  #order: FixtureKey[] | null = null;

  constructor(
    private readonly roundSettings: Format['roundSettings'],
    public scoring: Scoring,
  ) {}

  get order(): readonly FixtureKey[] {
    return (this.#order ??= this.#inOrder());
  }

  addEntrant({ key, seed }: Pick<Entrant, 'key' | 'seed'>): void {
    this.entrants.push(key);
    this.seeds[key] = seed;
  }

  addStage(kind: Stage['kind'], name: string, home: HomeRule): OpenStage {
    const stage = { kind, name, home, sections: [], rounds: [] };
    this.stages.push(stage);
    return stage;
  }

  addSection(stage: OpenStage, kind: Section['kind'], name: string): OpenSection {
    const section = { kind, name, rounds: [] };
    stage.sections.push(section);
    this.#owners.set(section, { stage, group: null });
    return section;
  }

  addGroup(
    stage: OpenStage,
    name: string,
    entrants: EntrantKey[],
    tieBreaks: readonly TieBreak[],
  ): OpenGroup {
    const section = this.addSection(stage, 'group', name);
    const group = { stage, section, entrants, outside: [], tieBreaks, qualifiers: [] };
    this.groups.push(group);
    this.#owners.set(section, { stage, group });
    return group;
  }

  /** Rounds are added in order of play. */
  addRound(stage: OpenStage, heading: RoundHeading): OpenRound {
    const { id, name, settingsKey = id, bestOf = 1, date } = heading;
    const chosen = this.roundSettings?.[settingsKey];
    const round = {
      id,
      name: chosen?.name ?? name,
      usualName: name,
      settingsKey,
      inBracket: stage.kind === 'bracket',
      ...(date && { date }),
      neutral: chosen?.neutral ?? stage.home === 'neutral',
      number: heading.number ?? (stage.rounds.at(-1)?.number ?? 0) + 1,
      order: this.#rounds++,
      bestOf,
      fixtures: [],
    };
    stage.rounds.push(round);
    this.fixturesById.set(id, []);
    return round;
  }

  /** Adds a round among a stage's, by default last. It shares a `number` that it is given. */
  insertRound(stage: OpenStage, heading: RoundHeading, place = stage.rounds.length): OpenRound {
    const before = place > 0 ? at(stage.rounds, place - 1) : { order: -1, number: 0 };
    const isLast = before.order === this.#rounds - 1;
    for (const each of isLast ? [] : this.stages) {
      for (const round of [each, ...each.sections].flatMap(({ rounds }) => rounds)) {
        if (round.order <= before.order) continue;
        round.order++;
        if (each === stage && heading.number === undefined) round.number++;
      }
    }
    const round = this.addRound(stage, { number: before.number + 1, ...heading });
    round.order = before.order + 1;
    stage.rounds.splice(place, 0, ...stage.rounds.splice(-1));
    return round;
  }

  /** Drops the rounds that have no fixture, and puts the fixtures of the others in order of date. */
  tidyRounds(): void {
    for (const { rounds } of this.stages.flatMap((stage) => [stage, ...stage.sections])) {
      rounds.splice(0, Infinity, ...rounds.filter(({ fixtures }) => fixtures.length > 0));
      for (const { fixtures } of this.dates.size > 0 ? rounds : []) {
        fixtures.sort((a, b) => compareDates(this.dates.get(a), this.dates.get(b)));
      }
    }
    this.#order = null;
  }

  addAbsence(round: number, entrant: EntrantKey): void {
    this.absences.set(round, (this.absences.get(round) ?? new Set<EntrantKey>()).add(entrant));
  }

  addApart(entrants: readonly EntrantKey[]): void {
    for (const key of entrants) {
      const others = entrants.filter((other) => other !== key);
      this.apart.set(key, new Set([...(this.apart.get(key) ?? []), ...others]));
    }
  }

  /** Sends the next place of a group's table on, and returns the source for the seat it earns. */
  addQualifier(group: OpenGroup): SeatSource {
    const qualifier = { group, place: group.qualifiers.length, seat: -1 };
    group.qualifiers.push(qualifier);
    return sourceOf('qualifier', this.qualifiers.push(qualifier) - 1);
  }

  /** Returns the source for the seats of a round that is paired from the group's table. */
  addPairedRound(paired: PairedRound): SeatSource {
    return sourceOf('pairing', this.pairedRounds.push(paired) - 1);
  }

  /** Adds a fixture at the end of any round, early or late. */
  addFixture(
    round: OpenRound,
    section: OpenSection,
    upper: SeatSource,
    lower: SeatSource,
  ): FixtureKey {
    const fixture = this.places.length;
    this.places.push(this.#placeOf(round, section));
    this.numbersInRound.push(this.fixturesById.get(round.id)?.push(fixture) ?? 0);
    round.fixtures.push(fixture);
    shareOf(section, round).fixtures.push(fixture);
    this.numbers.push(upper === NO_SOURCE || lower === NO_SOURCE ? 0 : ++this.matches);
    this.winnerSeats.push(-1);
    this.loserSeats.push(-1);
    this.linkSource(2 * fixture, upper);
    this.linkSource(2 * fixture + 1, lower);
    this.#order = null;
    return fixture;
  }

  /** Moves a fixture of the tables to the end of its section's share of another round. */
  moveFixture(fixture: FixtureKey, to: OpenRound): void {
    const place = at(this.places, fixture);
    this.#takeOut(fixture);
    for (const { fixtures } of [to, shareOf(place.section as OpenSection, to)])
      fixtures.push(fixture);
    this.places[fixture] = { ...place, round: to };
    if (!this.movedFrom.has(fixture)) this.movedFrom.set(fixture, place.round.id);
  }

  dropFixture(fixture: FixtureKey): void {
    this.#takeOut(fixture);
    this.sources.fill(NO_SOURCE, 2 * fixture, 2 * fixture + 2);
    for (const { outside } of this.between.get(fixture) ?? []) {
      outside.splice(outside.indexOf(fixture), 1);
    }
    this.between.delete(fixture);
    this.dates.delete(fixture);
    this.dropped.add(fixture);
  }

  /** Fills a seat from another source. A bye that so becomes a match takes the next number. */
  setSource(seat: SeatKey, source: SeatSource): void {
    this.linkSource(seat, source);
    this.numbers[fixtureOfSeat(seat)] ||= ++this.matches;
  }

  /** Makes a seat and its source name each other. */
  linkSource(seat: SeatKey, source: SeatSource): void {
    this.sources[seat] = source;
    const kind = sourceKind(source);
    if (kind === 'winner') this.winnerSeats[sourceIndex(source)] = seat;
    if (kind === 'loser') this.loserSeats[sourceIndex(source)] = seat;
    if (kind === 'qualifier') at(this.qualifiers, sourceIndex(source)).seat = seat;
    if (kind === 'seed' && this.playoffs) this.playoffs.seats[sourceIndex(source)] = seat;
  }

  #takeOut(fixture: FixtureKey): void {
    const { round, section } = at(this.places, fixture);
    for (const { fixtures } of [round as OpenRound, shareOf(section as OpenSection, round)]) {
      fixtures.splice(fixtures.indexOf(fixture), 1);
    }
    this.#order = null;
  }

  #placeOf(round: Round, section: Section): FixturePlace {
    // Neighbours share one object, which keeps a large plan small.
    const last = this.places.at(-1);
    if (last?.round === round && last.section === section) return last;
    const owners = this.#owners.get(section);
    if (!owners) throw new Error(`The section “${section.name}” is not part of this plan.`);
    return { stage: owners.stage, section, round, group: owners.group };
  }

  #inOrder(): FixtureKey[] {
    const order: FixtureKey[] = [];
    for (const { rounds } of this.stages) {
      for (const { fixtures } of rounds) for (const fixture of fixtures) order.push(fixture);
    }
    return order;
  }
}

/** A section's share of a round, which is begun if it has none yet. */
function shareOf({ rounds }: OpenSection, round: Round): OpenRound {
  const place = rounds.findLastIndex(({ order }) => order <= round.order);
  const found = rounds[place];
  if (found?.id === round.id) return found;
  const share = { ...round, fixtures: [] };
  rounds.splice(place + 1, 0, share);
  return share;
}
