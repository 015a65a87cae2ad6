import type { PerSide, Side } from '../../base/side';
import type { Noun } from '../../base/words';
import type { Distribution } from '../../dice/distribution';
import type { RollLine } from '../core/paper';
import type { Settings } from '../core/settings';
import type { Prospects } from '../turn/prospects';
import type { GameTurn } from '../turn/turn';

/** A side's handicap: the head start that every game offers, and the game's own by their keys. */
export type GameHandicap = Settings & { readonly start: number };

/** One roll within a turn. */
export interface Roll {
  readonly before: GameTurn;
  readonly dice: readonly number[];
  readonly after: GameTurn;
}

/**
 * A game in which each side has one turn a period, and level scores may bring another. The
 * order of play, odds, box score and typed scores all follow from this.
 * Periods count from 0, and every overtime is played alike.
 */
export interface PeriodRules {
  /** The number of periods before overtime. */
  readonly regulation: number;
  readonly lowWins: boolean;
  /** Whether level scores stand, unless the match must be settled. */
  readonly draws: boolean;
  opener(period: number, totals: PerSide<number>, agreed: Side): Side;

  begin(handicap: GameHandicap, period: number, side: Side, rules: Settings): GameTurn;

  /** The key under which a handicap's odds are cached. It leaves out the head start. */
  handicapKey(handicap: GameHandicap, side: Side, rules: Settings): string;
  /** The key under which a turn's odds are cached: equal for turns with the same `prospects`. */
  turnKey(turn: GameTurn): string;
  /** The points still to come in a turn. The first and last values must be possible. */
  prospects(turn: GameTurn): Prospects;
  /**
   * For a game that the side going second wins the moment it leads in the last period or later:
   * the prospects of a turn that stops once it has scored `needed`.
   */
  readonly walkOff?: (turn: GameTurn, needed: number) => Distribution;
}

/** The rules of a game, with its words. */
export interface PeriodGame extends PeriodRules, TurnWords {
  readonly words: PeriodWords;
  /** Why that side opens the period, where the rules give a reason, as a sentence. */
  openerReason?(period: number, totals: PerSide<number>): string | null;
}

/** What is said of a turn. */
export interface TurnWords {
  /** What the side is about to do, to follow "Owls to": "roll 8 dice". */
  readonly task: (turn: GameTurn) => string;
  /** What the faces of the next roll do, as a sentence or two. */
  readonly aim: (turn: GameTurn) => string;
  readonly line: (roll: Roll) => RollLine;
  /** A sentence of commentary, in the past tense so that it suits any name. */
  readonly call: (roll: Roll, name: string) => string;
  /** How a side won by taking the lead in its last turn, which is null if it was typed as a total. */
  wonEarly?(turn: GameTurn | null): string | null;
  /** A sentence for something rare in a side's regulation turns, such as a no-hitter. */
  distinction?(turns: readonly GameTurn[], name: string, rival: string): string | null;
  readonly counts: readonly RollCount[];
  /** What a marked die did: "earned a re-roll". */
  readonly marked?: string;
  /** What a coloured die does: "re-rolls one more face". */
  readonly coloured?: string;
}

/** Something that a box score adds up, such as touchdowns. */
export interface RollCount {
  readonly label: string;
  readonly count: (roll: Roll) => number;
  /** It is left out of a box score in which it never happened. */
  readonly rare?: boolean;
}

export interface PeriodWords {
  /** "half", "halves" */
  readonly period: Noun;
  /** The word for one side's part of a period, such as "turn". */
  readonly turn: string;
  /** What is scored. */
  readonly unit: Noun;
  /** The word for an extra period, such as "overtime". */
  readonly overtime: string;
  /** Its initials: "OT". */
  readonly badge: string;
  /** Whether extra periods carry on the count ("10th") and do not start their own ("OT"). */
  readonly numbersOn?: boolean;
}
