import { sum } from '../../dice/distribution';
import { other, type Side } from '../../side';
import type { Step } from '../sport';
import { returnMargin, SPENDS, type TennisState } from './rally';
import { landingOf, type Landing, type Power, type Stroke } from './tables';

export type TennisStep = Step<TennisState>;

export interface Hit {
  readonly kind: 'hit';
  readonly side: Side;
  readonly stroke: Stroke;
  readonly power: Power;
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
  readonly handicap: number;
  /** The bonus earned; below 0, the ball was missed. */
  readonly margin: number;
}

export type Play = Hit | Return | { readonly kind: 'awarded'; readonly winner: Side };

/** What a step did to the ball, or null if it only led up to that. */
export function playOf({ before, entry }: TennisStep): Play | null {
  const { side, stroke, power, ball, bonus, phase } = before;
  const hit = (roll: number, spent: number): Hit => {
    const landing = landingOf(stroke, power, roll + spent);
    return { kind: 'hit', side, stroke, power, roll, bonus, ball: roll + spent, landing };
  };
  if (entry.kind === 'point') return { kind: 'awarded', winner: entry.winner };
  if (entry.kind === 'choice' && phase === 'spend') return hit(ball, SPENDS.indexOf(entry.option));
  if (entry.kind !== 'dice') return null;
  const roll = sum(entry.dice);
  if (phase === 'roll') return bonus > 0 ? null : hit(roll, 0);
  const handicap = before.terms.handicaps[side].return;
  return { kind: 'return', side, stroke, ball, roll, handicap, margin: returnMargin(before, roll) };
}

/** Who won the point with this step, if it ended one. */
export function pointWinner({ before, after }: TennisStep): Side | null {
  const gained = (side: Side): boolean => after.score.won[side] > before.score.won[side];
  return [before.side, other(before.side)].find(gained) ?? null;
}

export type Ending = 'ace' | 'double-fault' | 'unreturned' | 'winner' | 'net' | 'out' | 'unknown';

/** How a point ended, from its last play. */
export function endingOf(play: Play | null): Ending {
  if (play?.kind === 'return') return play.stroke === 'shot' ? 'winner' : 'unreturned';
  if (play?.kind !== 'hit' || play.landing === 'in') return 'unknown';
  return play.landing === 'ace' || play.stroke === 'shot' ? play.landing : 'double-fault';
}
