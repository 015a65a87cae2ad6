import { FACES } from '../../dice/distribution';
import { amountFor, type SideTerms } from '../definition/amounts';
import type {
  Amount,
  DicePattern,
  GameDefinition,
  RerollRule,
  RollRule,
  RowRule,
} from '../definition/game-definition';
import { GAME_LIMITS, mostDice } from '../definition/limits';
import { countFaces, type FaceCounts } from './face-counts';

/**
 * One side's turn in one period, with every number worked out and every name turned into an index.
 * Rolls, rows and counters are in the order of the definition.
 */
export interface TurnPlan {
  /** `times` is null for a roll that is made until something ends the turn. */
  readonly parts: readonly { readonly roll: number; readonly times: number | null }[];
  readonly rolls: readonly PlannedRoll[];
  readonly counters: readonly PlannedCounter[];
}

export interface PlannedRoll {
  readonly index: number;
  readonly name: string;
  readonly dice: number;
  readonly reroll: PlannedReroll | null;
  readonly keep: { readonly which: 'best' | 'worst'; readonly dice: number } | null;
  /** What a die scores, at the index of its face. Null if a table reads the roll. */
  readonly values: readonly number[] | null;
  readonly rows: readonly PlannedRow[];
}

export interface PlannedReroll {
  readonly faces: readonly number[];
  /** The same faces, one die of each. */
  readonly faceCounts: FaceCounts;
  readonly to: 'add' | 'replace';
  /** So many dice, from the first, also re-roll `colouredFace`. */
  readonly coloured: number;
  readonly colouredFace: number | null;
}

export interface PlannedRow {
  readonly index: number;
  readonly name: string;
  readonly when: Extract<DicePattern, string> | 'total' | 'faces';
  /** The range for `total`. */
  readonly from: number;
  readonly upTo: number;
  /** The faces for `faces`. */
  readonly faces: readonly number[];
  readonly if: { readonly counter: number; readonly least: number; readonly most: number } | null;
  readonly score: number | 'total';
  readonly scoreCounter: number | null;
  /** The counter is set to `to`, if there is one, and then moved `by`. */
  readonly change: readonly {
    readonly counter: number;
    readonly to: number | null;
    readonly by: number;
  }[];
  readonly call: number | null;
  readonly ends: boolean;
}

export interface PlannedCounter {
  readonly name: string;
  readonly starts: number;
  readonly most: number;
  readonly ends: boolean;
  readonly worth: number;
}

/** Works out an amount, and keeps a handicap from taking it out of its range. */
type WorkOut = (amount: Amount, least: number, most: number) => number;

/** Periods count from 0, and every extra period has the same plan. */
export function planTurn(game: GameDefinition, terms: SideTerms, period: number): TurnPlan {
  const number: WorkOut = (amount, least, most) =>
    Math.max(least, Math.min(amountFor(amount, terms, game.periods, period), most));
  const parts = (period >= game.periods && game.extraTurn) || game.turn;
  return {
    parts: parts.map(({ roll, times = 1 }) => ({
      roll: indexOf(game.rolls, roll),
      times: times === 'until-ended' ? null : number(times, 1, GAME_LIMITS.times),
    })),
    rolls: game.rolls.map((roll, index) => planRoll(game, roll, index, terms, number)),
    counters: (game.counters ?? []).map(
      ({ name, starts = 0, ends = false, worth = 0, ...rule }) => {
        const most = number(rule.most, 1, GAME_LIMITS.count);
        return { name, starts: number(starts, 0, ends ? most - 1 : most), most, ends, worth };
      },
    ),
  };
}

function indexOf(named: readonly { readonly name: string }[] | undefined, name: string): number {
  return named?.findIndex((item) => item.name === name) ?? -1;
}

function planRoll(
  game: GameDefinition,
  { name, reroll, keep, read, ...rule }: RollRule,
  index: number,
  terms: SideTerms,
  number: WorkOut,
): PlannedRoll {
  const dice = number(rule.dice, 1, mostDice({ reroll, keep, read }));
  const each = read.kind === 'count' ? number(read.each ?? 1, 0, GAME_LIMITS.score) : 0;
  const valueOf = (face: number): number =>
    read.kind === 'count' ? each * Number(read.faces.includes(face)) : face;
  return {
    index,
    name,
    dice,
    reroll: reroll ? planReroll(reroll, terms, number(reroll.coloured ?? 0, 0, dice)) : null,
    keep: keep ? { which: keep.which, dice: number(keep.dice, 1, GAME_LIMITS.readDice) } : null,
    values: read.kind === 'table' ? null : [0, ...FACES.map(valueOf)],
    rows:
      read.kind === 'table' ? read.rows.map((row, place) => planRow(game, row, place, number)) : [],
  };
}

function planReroll(rule: RerollRule, { handicap }: SideTerms, coloured: number): PlannedReroll {
  const own = rule.handicap && handicap[rule.handicap.key];
  const faces = typeof own === 'string' ? Array.from(own, Number) : rule.faces.toSorted();
  const colouredFace = FACES.find((face) => !faces.includes(face)) ?? null;
  // With every face re-rolled, no die need be coloured.
  return {
    faces,
    faceCounts: countFaces(faces),
    to: rule.to,
    coloured: colouredFace ? coloured : 0,
    colouredFace,
  };
}

function planRow(game: GameDefinition, row: RowRule, index: number, number: WorkOut): PlannedRow {
  const { when, score = 0, if: test } = row;
  const counter = (name: string): number => indexOf(game.counters, name);
  const range = typeof when === 'object' && 'total' in when ? when : null;
  return {
    index,
    name: row.name,
    when: typeof when === 'string' ? when : range ? 'total' : 'faces',
    from: range ? number(range.total, 0, Infinity) : 0,
    upTo: range ? number(range.upTo ?? range.total, 0, Infinity) : 0,
    faces: typeof when === 'object' && 'faces' in when ? when.faces : [],
    if: test
      ? {
          counter: counter(test.counter),
          least: test.atLeast ?? 0,
          most: test.atMost ?? GAME_LIMITS.count,
        }
      : null,
    score: score === 'total' ? score : number(score, 0, GAME_LIMITS.score),
    scoreCounter: row.scoreCounter === undefined ? null : counter(row.scoreCounter),
    change: (row.change ?? []).map((change) => ({
      counter: counter(change.counter),
      to: 'to' in change ? change.to : null,
      by: 'by' in change ? change.by : 0,
    })),
    call: row.call === undefined ? null : indexOf(game.rolls, row.call),
    ends: row.ends ?? false,
  };
}
