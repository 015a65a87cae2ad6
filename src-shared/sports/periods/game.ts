import type { Distribution } from '../../dice/distribution';
import type { PerSide, Side } from '../../side';
import type { RollLine } from '../paper';

/** Every game scored by periods offers a head start, beside a handicap of its own. */
export type HeadStart = { readonly start: number };

/** One side's go in one period, as far as it has got. */
export interface Turn {
  readonly points: number;
  /** The dice to roll next, or 0 when the turn is over. */
  readonly wanted: number;
}

/** One roll within a turn. */
export interface Roll<T extends Turn> {
  readonly before: T;
  readonly dice: readonly number[];
  readonly after: T;
}

/**
 * A game in which each side has one turn a period, and level scores bring another period. The
 * order of play, odds, box score and typed scores all follow from this.
 * Periods count from 0, and every overtime is played alike.
 */
export interface PeriodGame<Handicap extends HeadStart, T extends Turn> {
  /** The number of periods before overtime. */
  readonly regulation: number;
  readonly words: PeriodWords;
  opener(period: number, totals: PerSide<number>, agreed: Side): Side;
  /** Why that side opens the period, where the rules give a reason: "Bears trail". */
  openerReason?(period: number, totals: PerSide<number>, opener: string): string | null;

  begin(handicap: Handicap, period: number): T;
  roll(turn: T, dice: readonly number[]): T;

  /** Equal for handicaps that differ only in their head start. */
  strength(handicap: Handicap): string | number;
  /** Equal for turns that have the same prospects. */
  position(turn: T): string | number;
  /** The points still to come in a turn. The first and last values must be possible. */
  prospects(turn: T): Distribution;
  /** Whether a turn can score any amount, so that its prospects have had their tail cut. */
  readonly boundless?: boolean;
  /**
   * For a game that Home, going second, wins the moment it leads in the last period or later:
   * the prospects of a turn that stops once it has scored `needed`.
   */
  walkOff?(turn: T, needed: number): Distribution;

  /** What the side is about to do, to follow its name: "roll 8 dice". */
  task(turn: T): string;
  line(roll: Roll<T>): RollLine;
  /** A sentence of commentary. */
  call(roll: Roll<T>, name: string): string;
  /** What a box score adds up, such as touchdowns. */
  readonly counts: readonly { readonly label: string; count(roll: Roll<T>): number }[];
}

interface PeriodWords {
  /** "half" */
  readonly period: string;
  /** "turn" */
  readonly turn: string;
  /** "point" */
  readonly unit: string;
  /** "overtime" */
  readonly overtime: string;
  /** What a marked die did: "earned a re-roll". */
  readonly marked?: string;
  /** Whether extra periods carry on the count ("10th") and do not start their own ("OT"). */
  readonly numbersOn?: boolean;
}
