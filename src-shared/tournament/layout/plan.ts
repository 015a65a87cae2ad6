import { at } from '../../result';
import type { HomeRule } from '../format';

/**
 * A format lays out fixtures whose two seats name their source. Fixtures are numbered from 0 in
 * order of play, and seat `2 * fixture` is the upper one. Journals refer to those numbers, so a
 * released layout must never change.
 */

/** A run of fixtures; `fixturesIn` gives them. A section's round is its share of the stage's. */
export interface Round {
  /** Unique in the tournament: "k2". A section's share has the id of the whole round. */
  readonly id: string;
  /** "Semi-finals", "Losers’ round 2" */
  readonly name: string;
  /** From 1 within the stage, in order of play. */
  readonly number: number;
  readonly bestOf: number;
  readonly first: number;
  readonly count: number;
}

export interface Section {
  readonly kind: 'main' | 'region' | 'winners' | 'losers' | 'finals' | 'third-place' | 'group';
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

/** Where a fixture belongs. In a stage of tables, `sectionIndex` is the group. */
export interface Block {
  readonly stage: Stage;
  readonly section: Section;
  readonly sectionIndex: number;
  readonly round: Round;
}

/** A kind in the low bits and an index above them, so that a large layout makes no objects. */
export type Source = number;
const SOURCE_KINDS = ['team', 'winner', 'loser', 'qualifier', 'pairing', 'bye'] as const;
type SourceKind = (typeof SOURCE_KINDS)[number];

export function sourceOf(kind: SourceKind, index = 0): Source {
  return index * 8 + SOURCE_KINDS.indexOf(kind);
}

export function sourceKind(source: Source): SourceKind {
  return at(SOURCE_KINDS, source & 7);
}

export function sourceIndex(source: Source): number {
  return source >> 3;
}

export const NO_SOURCE: Source = sourceOf('bye');

export interface Plan {
  readonly stages: readonly Stage[];
  /** For each seat. */
  readonly sources: readonly Source[];
  /** For each fixture. */
  readonly blocks: readonly Block[];
  /** For each fixture, its match number from 1, or 0 for a bye. */
  readonly numbers: readonly number[];
  readonly matches: number;
  /** For each fixture, the seat that its winner or loser takes, or -1. */
  readonly winnerSeats: readonly number[];
  readonly loserSeats: readonly number[];
  /** The teams of each table. */
  readonly groups: readonly (readonly number[])[];
  /** The seat of qualifier `group * advance + place`. */
  readonly qualifierSeats: readonly number[];
  /** The grand final's reset, or -1. */
  readonly reset: number;
}

type Growing<T> = { -readonly [Key in keyof T]: T[Key] };
type GrowingSection = Section & { readonly rounds: Growing<Round>[] };
type GrowingStage = Stage & { sections: GrowingSection[]; rounds: Growing<Round>[] };

/** Builds a plan a stage, a round and a fixture at a time. */
export class Planner implements Plan {
  readonly stages: GrowingStage[] = [];
  readonly sources: Source[] = [];
  readonly blocks: Block[] = [];
  readonly numbers: number[] = [];
  readonly winnerSeats: number[] = [];
  readonly loserSeats: number[] = [];
  readonly qualifierSeats: number[] = [];
  groups: readonly (readonly number[])[] = [];
  matches = 0;
  reset = -1;

  get stage(): GrowingStage {
    return at(this.stages, this.stages.length - 1);
  }

  addStage(kind: Stage['kind'], name: string, home: HomeRule): void {
    this.stages.push({ kind, name, home, sections: [], rounds: [] });
  }

  /** Returns the section's index in its stage. */
  addSection(kind: Section['kind'], name: string): number {
    return this.stage.sections.push({ kind, name, rounds: [] }) - 1;
  }

  addRound(id: string, name: string, bestOf = 1, number?: number): void {
    const { rounds } = this.stage;
    number ??= (rounds.at(-1)?.number ?? 0) + 1;
    rounds.push({ id, name, number, bestOf, first: this.blocks.length, count: 0 });
  }

  /** Adds to the latest round. The fixtures of one section must be added together. */
  addFixture(sectionIndex: number, upper: Source, lower: Source): number {
    const { stage } = this;
    const fixture = this.blocks.length;
    const round = at<Growing<Round>>(stage.rounds, stage.rounds.length - 1);
    const section: GrowingSection = at<GrowingSection>(stage.sections, sectionIndex);
    let block = this.blocks[fixture - 1];
    if (block?.round !== round || block.section !== section) {
      block = { stage, section, sectionIndex, round };
      section.rounds.push({ ...round, first: fixture, count: 0 });
    }
    round.count++;
    at<Growing<Round>>(section.rounds, section.rounds.length - 1).count++;
    this.blocks.push(block);
    this.numbers.push(upper === NO_SOURCE || lower === NO_SOURCE ? 0 : ++this.matches);
    this.winnerSeats.push(-1);
    this.loserSeats.push(-1);
    this.addSeat(upper);
    this.addSeat(lower);
    return fixture;
  }

  private addSeat(source: Source): void {
    const seat = this.sources.push(source) - 1;
    const kind = sourceKind(source);
    if (kind === 'winner') this.winnerSeats[sourceIndex(source)] = seat;
    if (kind === 'loser') this.loserSeats[sourceIndex(source)] = seat;
    if (kind === 'qualifier') this.qualifierSeats[sourceIndex(source)] = seat;
  }
}
