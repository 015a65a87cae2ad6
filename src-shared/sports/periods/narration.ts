import { leader, other, type PerSide } from '../../side';
import { counted } from '../../words';
import type { Step } from '../sport';
import { does } from './agreement';
import type { HeadStart, PeriodGame, Roll, Turn } from './game';
import { canEnd, neededToWin, type PeriodState } from './play';
import { periodName } from './score';

/** The roll that a step made, or null if it recorded a total. */
export function rollOf<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  { before: { turn }, entry }: Step<PeriodState<H, T>>,
): Roll<T> | null {
  if (!turn || entry.kind !== 'dice') return null;
  return { before: turn, dice: entry.dice, after: game.roll(turn, entry.dice) };
}

export function situation<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  state: PeriodState<H, T>,
  names: PerSide<string>,
): string {
  const { turn, side, opener, period, totals, fresh } = state;
  if (!turn) return result(game, state, names);
  const name = names[side];
  const task = `${does(name, game.task(turn))}.`;
  if (fresh && side === opener) {
    const reason = game.openerReason?.(period, totals, name);
    return `${capitalised(periodName(game, period))}. ${reason ?? task}`;
  }
  const needed = neededToWin(game, state);
  if (needed === null) return task;
  if (needed <= 0) return `${task} They are ahead, and cannot be caught.`;
  const more = turn.points > 0 ? ' more' : '';
  const tie = needed > 1 ? `, ${needed - 1} to draw level` : '';
  return `${task} They need ${needed}${more} to win${tie}.`;
}

export function commentary<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  step: Step<PeriodState<H, T>>,
  names: PerSide<string>,
): string {
  const { before, after } = step;
  const name = names[before.side];
  const roll = rollOf(game, step);
  const points = after.totals[before.side] - before.totals[before.side];
  const call = roll
    ? game.call(roll, name)
    : `${does(name, 'score')} ${counted(points, game.words.unit)}.`;
  if (!after.turn) return `${call} ${result(game, after, names)}`;
  if (after.period === before.period) return call;

  const ahead = leader(after.totals);
  const score = leaderFirst(after.totals);
  if (canEnd(game, before.period)) {
    const again = before.period >= game.regulation ? 'more ' : '';
    return `${call} Level at ${score}: ${again}${game.words.overtime}!`;
  }
  const standing = ahead ? `${does(names[ahead], 'lead')} ${score}` : `Level at ${score}`;
  return `${call} ${standing} after the ${periodName(game, before.period)}.`;
}

function result(
  game: PeriodGame<HeadStart, Turn>,
  { totals, period, past }: PeriodState,
  names: PerSide<string>,
): string {
  const winner = leader(totals) ?? 'home';
  const walkOff = game.walkOff && winner === 'home' && past?.side !== other(winner);
  const article = period > game.regulation || game.words.numbersOn ? 'the ' : '';
  const when = period >= game.regulation ? ` in ${article}${periodName(game, period)}` : '';
  return `${does(names[winner], 'win')} ${leaderFirst(totals)}${walkOff ? ' on a walk-off' : ''}${when}.`;
}

function leaderFirst({ home, visitor }: PerSide<number>): string {
  return `${Math.max(home, visitor)}–${Math.min(home, visitor)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
