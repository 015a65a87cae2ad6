import type { Side } from '../../../../src-shared/base/side';
import { endingOf, playOf, type PointEnding } from '../../../../src-shared/sports/tennis/play';
import { prizeOf, serverOf } from '../../../../src-shared/sports/tennis/scoreboard';
import type { ShownPoint } from './point';

/** What is called out over the court. */
export interface CourtCall {
  readonly call: string;
  /** What was won and by whom; null after a first fault. */
  readonly prize: { readonly label: string; readonly side: Side } | null;
  /** More than a point was settled. */
  readonly big: boolean;
}

const CALLS: Readonly<Record<PointEnding, string>> = {
  ace: 'Ace!',
  'double-fault': 'Double fault',
  unreturned: 'Unreturned',
  winner: 'Winner!',
  net: 'Net',
  out: 'Out',
  unknown: '',
};

const PRIZES = { point: 'Point', game: 'Game', set: 'Game and set', match: 'Game, set and match' };

export function courtCallOf({ opening, steps, winner }: ShownPoint): CourtCall | null {
  const last = steps.at(-1);
  if (!last)
    return { call: 'Toss', prize: { label: 'First serve', side: opening.side }, big: false };
  const play = playOf(last);
  if (!winner) {
    const fault = play?.kind === 'hit' && play.landing !== 'in';
    return fault ? { call: 'Fault', prize: null, big: false } : null;
  }
  const { score } = last.before;
  const prize = prizeOf(score, last.after.score);
  let label = PRIZES[prize];
  if (prize === 'game' && winner !== serverOf(score)) label = 'Break of serve';
  if (score.game.kind === 'simple' && prize === 'match') label = 'Match';
  return { call: CALLS[endingOf(play)], prize: { label, side: winner }, big: prize !== 'point' };
}
