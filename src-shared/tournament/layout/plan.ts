import { at } from '../../base/arrays';
import type { EntrantKey } from '../setup/entrant';
import type { HomeRule, TieBreak } from '../setup/format';
import type { TablePoints } from '../setup/table-points';

/**
 * A small whole number that a fixture is given once, when it is added to the plan. Its dice and
 * its toss follow from it, and journals name it, so a released layout must keep its keys. It says
 * nothing about when the fixture is played: rounds list their fixtures.
 */
export type FixtureKey = number;

/** One of a fixture's two places, as a number: `2 * fixture` is the upper, and the next the lower. */
export type SeatKey = number;

export function seatsOf(fixture: FixtureKey): [upper: SeatKey, lower: SeatKey] {
  return [2 * fixture, 2 * fixture + 1];
}

export function fixtureOfSeat(seat: SeatKey): FixtureKey {
  return seat >> 1;
}

/** Fixtures that are played together. A section's round is its share of the stage's round. */
export interface Round {
  /** Unique in the tournament: "k2". A section's share has the id of the whole round. */
  readonly id: string;
  /** The name that the organiser gave it, or else its usual one. */
  readonly name: string;
  /** "Semi-finals", "Losers’ round 2" */
  readonly usualName: string;
  /**
   * Its key in `Format.roundSettings`. A bracket's rounds count from the final back ("f0", "f1"),
   * so that what was chosen for the final stays with it when teams are added to a set-up.
   */
  readonly settingsKey: string;
  readonly inBracket: boolean;
  /** Where dates make a league's rounds, the day that it is. */
  readonly date?: string;
  /** Whether nobody is at home in it. A single meeting can be set otherwise. */
  readonly neutral: boolean;
  /** From 1 within the stage. A third-place match shares its number with the final. */
  readonly number: number;
  /** From 0 over the whole tournament, in order of play. */
  readonly order: number;
  readonly bestOf: number;
  /** In order of play. There is at least one. */
  readonly fixtures: readonly FixtureKey[];
}

/** A part of a stage: a group, a region, one side of a double knockout, the matches between groups. */
export interface Section {
  readonly kind:
    'main' | 'region' | 'winners' | 'losers' | 'finals' | 'third-place' | 'group' | 'between';
  /** "Group A", "Losers’ side"; empty when it is all there is, third place aside. */
  readonly name: string;
  readonly rounds: readonly Round[];
}

export interface Stage {
  readonly kind: 'bracket' | 'tables';
  /** "Knockout", "Groups", "Play-offs" */
  readonly name: string;
  readonly home: HomeRule;
  readonly sections: readonly Section[];
  /** Whole rounds, across the sections, in order of play. */
  readonly rounds: readonly Round[];
}

/** Entrants that are ranked in one table. */
export interface Group {
  readonly stage: Stage;
  readonly section: Section;
  readonly entrants: readonly EntrantKey[];
  /** Its teams' fixtures against those of other groups. The section has only those within it. */
  readonly outside: readonly FixtureKey[];
  readonly tieBreaks: readonly TieBreak[];
  /** The places that have a seat of their own in a later stage, best first. */
  readonly qualifiers: readonly Qualifier[];
}

/** A place in a group's final table, and the seat that it earns. */
export interface Qualifier {
  readonly group: Group;
  /** From 0. */
  readonly place: number;
  readonly seat: SeatKey;
}

/** How every table counts results. */
export interface Scoring {
  readonly points: TablePoints;
  readonly lowWins: boolean;
  /** Whether tables rank by the share won of the points played for. */
  readonly byShare: boolean;
  /** See `Format.allCount`. */
  readonly allCount: boolean;
}

/** Who goes on from the tables to the knockout. */
export interface Playoffs {
  /** From each group. */
  readonly advance: number;
  readonly wildcards: number;
  /** Whether teams with the same place in their groups are seeded by their records. */
  readonly byRecord: boolean;
  /**
   * The seat of each seed, before any trade places to keep a group apart. These are filled when
   * the last group ends. Empty where the plan has `qualifiers` instead.
   */
  readonly seats: readonly SeatKey[];
}

/** A Swiss round, whose seats are filled from the group's table when the round before is over. */
export interface PairedRound {
  readonly group: Group;
  readonly round: Round;
  /** See `Format.limitedRuns`. */
  readonly limitedRuns: boolean;
}

/** Where a fixture belongs. */
export interface FixturePlace {
  readonly stage: Stage;
  readonly section: Section;
  /** The whole round. */
  readonly round: Round;
  /** The table that it counts for. Null in a bracket, and between groups. */
  readonly group: Group | null;
}

/**
 * Where a seat's occupant comes from: a kind and an index, packed into one number so that a large
 * layout makes no objects. The index is an entrant's key for `entrant`, a fixture's key for
 * `winner` and `loser`, and a place in the plan's `qualifiers` or `pairedRounds` for those kinds.
 * For `seed` it is a seed of the play-offs, from 0.
 */
export type SeatSource = number;
const SOURCE_KINDS = ['entrant', 'winner', 'loser', 'qualifier', 'pairing', 'bye', 'seed'] as const;
type SourceKind = (typeof SOURCE_KINDS)[number];

export function sourceOf(kind: SourceKind, index = 0): SeatSource {
  return index * 8 + SOURCE_KINDS.indexOf(kind);
}

export function sourceKind(source: SeatSource): SourceKind {
  return at(SOURCE_KINDS, source & 7);
}

export function sourceIndex(source: SeatSource): number {
  return source >> 3;
}

export const NO_SOURCE: SeatSource = sourceOf('bye');

/** Whether a seat is filled by the draw, and not by a match of the same bracket. */
export function isDrawn(source: SeatSource): boolean {
  return ['entrant', 'qualifier', 'seed'].includes(sourceKind(source));
}

/** All of a tournament that no result can change: its stages, and fixtures whose seats name their source. */
export interface Plan {
  readonly stages: readonly Stage[];
  readonly groups: readonly Group[];
  readonly scoring: Scoring;
  readonly playoffs: Playoffs | null;
  readonly qualifiers: readonly Qualifier[];
  readonly pairedRounds: readonly PairedRound[];
  /** The key of every entrant. */
  readonly entrants: readonly EntrantKey[];
  /** By entrant key. */
  readonly seeds: readonly number[];
  /** Every fixture, in order of play. Each comes after all that it depends on. */
  readonly order: readonly FixtureKey[];
  /** By seat. */
  readonly sources: readonly SeatSource[];
  /** By fixture key, as are the four that follow. */
  readonly places: readonly FixturePlace[];
  /** From 1 within its round: the 1 of the id "k2.1". */
  readonly numbersInRound: readonly number[];
  /** The match number from 1, or 0 for a bye. */
  readonly numbers: readonly number[];
  /** The seat that its winner or its loser takes, or -1. */
  readonly winnerSeats: readonly SeatKey[];
  readonly loserSeats: readonly SeatKey[];
  /** How many fixtures have a match number. */
  readonly matches: number;
  /** The grand final's reset, or -1. */
  readonly reset: FixtureKey;
  /** By round id, the fixtures whose ids begin with it, wherever they have been moved since. */
  readonly fixturesById: ReadonlyMap<string, readonly FixtureKey[]>;
  /** The round id that the id of a moved fixture begins with. */
  readonly movedFrom: ReadonlyMap<FixtureKey, string>;
  /** The fixtures that the organiser listed, Home first, and whether each is on neutral ground. */
  readonly listed: ReadonlyMap<FixtureKey, boolean>;
  /** YYYY-MM-DD, for the fixtures that have a date. */
  readonly dates: ReadonlyMap<FixtureKey, string>;
  /** The two groups of each fixture between groups. */
  readonly between: ReadonlyMap<FixtureKey, readonly Group[]>;
  /** These keep their keys, but are in no round and have nobody in their seats. */
  readonly dropped: ReadonlySet<FixtureKey>;
  /** By the number of a round of the tables: who sits it out, or had not yet joined a Swiss. */
  readonly absences: ReadonlyMap<number, ReadonlySet<EntrantKey>>;
  /** By entrant key: those that it is not to meet. */
  readonly apart: ReadonlyMap<EntrantKey, ReadonlySet<EntrantKey>>;
}

/** The fixture whose winner is the champion. Null when a table decides that. */
export function finalOf({ stages, order }: Plan): FixtureKey | null {
  return stages.at(-1)?.kind === 'bracket' ? at(order, order.length - 1) : null;
}

export function firstFixtureOf(round: Round): FixtureKey {
  return at(round.fixtures, 0);
}

/** Whether a fixture is on neutral ground, unless that is set by hand for its meeting. */
export function isPlannedNeutral({ listed, places }: Plan, fixture: FixtureKey): boolean {
  return listed.get(fixture) === true || at(places, fixture).round.neutral;
}

export function fixturesOfSection({ rounds }: Section): FixtureKey[] {
  return rounds.flatMap(({ fixtures }) => fixtures);
}
