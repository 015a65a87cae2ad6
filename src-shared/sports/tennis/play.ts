import { sum } from '../../base/arrays';
import { other, type Side } from '../../base/side';
import type { Step } from '../core/sport';
import { aidOf, SPENDS, type TennisState } from './rally';
import { addedTo } from './returns';
import { landingOf, type Landing, type Power, type Stroke, type StrokeLimits } from './tables';

export type TennisStep = Step<TennisState>;

export interface Hit {
  readonly kind: 'hit';
  readonly side: Side;
  readonly stroke: Stroke;
  readonly power: Power;
  readonly limits: StrokeLimits;
  readonly roll: number;
  readonly bonus: number;
  /** The roll and the bonus spent on it. */
  readonly ball: number;
  readonly landing: Landing;
}

export interface Return {
  readonly kind: 'return';
  readonly side: Side;
  /** The stroke that was to be returned. */
  readonly stroke: Stroke;
  readonly ball: number;
  readonly roll: number;
  /** What the tables and the side's handicap added to the roll. */
  readonly added: number;
  /** The bonus earned; below 0, the ball was missed. */
  readonly margin: number;
}

export type TennisPlay = Hit | Return | { readonly kind: 'awarded'; readonly winner: Side };

/** The hit, return or awarded point that a step completed. Null for a step such as choosing hard. */
export function playOf({ before, entry }: TennisStep): TennisPlay | null {
  const { side, stroke, power, ball, bonus, phase } = before;
  const limits = before.tables[power];
  const hit = (roll: number, spent: number): Hit => {
    const landing = landingOf(limits, stroke, roll + spent);
    return { kind: 'hit', side, stroke, power, limits, roll, bonus, ball: roll + spent, landing };
  };
  if (entry.kind === 'point') return { kind: 'awarded', winner: entry.winner };
  if (entry.kind === 'choice' && phase === 'spend') return hit(ball, SPENDS.indexOf(entry.option));
  if (entry.kind !== 'dice') return null;
  const roll = sum(entry.dice);
  if (phase === 'roll') return bonus > 0 ? null : hit(roll, 0);
  const added = addedTo(aidOf(before), entry.dice);
  return { kind: 'return', side, stroke, ball, roll, added, margin: roll + added - ball };
}

/** Who won the point with this step, if it ended one. */
export function pointWinner({ before, after }: TennisStep): Side | null {
  const gained = (side: Side): boolean => after.score.won[side] > before.score.won[side];
  return [before.side, other(before.side)].find(gained) ?? null;
}

export type PointEnding =
  'ace' | 'double-fault' | 'unreturned' | 'winner' | 'net' | 'out' | 'unknown';

/** How a point ended, from its last play. */
export function endingOf(play: TennisPlay | null): PointEnding {
  if (play?.kind === 'return') return play.stroke === 'shot' ? 'winner' : 'unreturned';
  if (play?.kind !== 'hit' || play.landing === 'in') return 'unknown';
  return play.landing === 'ace' || play.stroke === 'shot' ? play.landing : 'double-fault';
}
