import { other, type PerSide, type Side } from '../../base/side';
import { some } from '../../base/words';
import type { Step } from '../core/sport';
import { rollTurn } from '../turn/turn';
import type { PeriodGame, Roll } from './game';
import { canEnd, leaderIn, neededToWin, pastTurns, type PeriodState } from './play';
import { greatest } from './points-tables';
import { periodName } from './score';

/**
 * A name may be singular or plural, and nothing tells which. So what is to come is said with "to"
 * ("Owls to roll"), and what has happened in the past tense ("James rolled").
 */

/** The roll that a step made, or null if it recorded a total. */
export function rollOf({ before: { turn }, entry }: Step<PeriodState>): Roll | null {
  if (!turn || entry.kind !== 'dice') return null;
  return { before: turn, dice: entry.dice, after: rollTurn(turn, entry.dice) };
}

export function situation(game: PeriodGame, state: PeriodState, names: PerSide<string>): string {
  const { turn, side, opener, period, totals, fresh } = state;
  if (!turn) return result(game, state, names);
  const task = `${names[side]} to ${game.task(turn)}.`;
  if (!fresh || side !== opener) return task;
  const heading = `${capitalised(periodName(game, period))}.`;
  return sentences(heading, game.openerReason?.(period, totals), task);
}

/** The score to reach, where one matters, and then what the faces do. */
export function rollFor(game: PeriodGame, state: PeriodState): string {
  const { turn, side, totals } = state;
  if (!turn) return '';
  const prospects = game.prospects(turn);
  const most = prospects.boundless ? Infinity : greatest(prospects);
  const behind = totals[other(side)] - totals[side];
  if (game.lowWins) {
    const last = neededToWin(game, state) !== null;
    const limit = last ? lowTarget(behind, prospects.least, most, turn.points > 0) : null;
    return sentences(limit, game.aim(turn));
  }
  const target = `${behind + 1}${turn.points > 0 ? ' more' : ''}`;
  if (neededToWin(game, state) === null) {
    const inDoubt = behind > 0 && behind >= prospects.least && behind < most;
    return sentences(inDoubt ? `${target} to take the lead.` : null, game.aim(turn));
  }
  if (behind < 0) return 'Ahead, and cannot be caught.';
  if (behind < prospects.least) return 'Any roll wins.';
  if (behind > most) return 'Too far behind to catch up.';
  if (behind === most) return sentences(`${behind} to draw level.`, game.aim(turn));
  const level = behind > 0 ? `, ${behind} to draw level` : '';
  return sentences(`${target} to win${level}.`, game.aim(turn));
}

/** For the last turn of a game that low wins, in which `room` more would be level. */
function lowTarget(room: number, least: number, most: number, begun: boolean): string {
  const more = begun ? ' more' : '';
  if (room < least) return 'Too far behind to catch up.';
  if (room > most) return 'Ahead, and cannot be caught.';
  if (room === least)
    return `${room === 0 ? `No${more || ' score'}` : `${room}${more}`} to draw level.`;
  return `${room - 1}${more}${room - 1 > least ? ' or fewer' : ''} to win, ${room} to draw level.`;
}

export function commentary(
  game: PeriodGame,
  step: Step<PeriodState>,
  names: PerSide<string>,
): string {
  const { before, after } = step;
  const name = names[before.side];
  const roll = rollOf(step);
  const points = after.totals[before.side] - before.totals[before.side];
  return sentences(
    roll ? game.call(roll, name) : `${name} scored ${some(points, game.words.unit)}.`,
    distinctionAt(game, step, names),
    standing(game, step, names),
  );
}

/** What stands out in a side's regulation turns, once it has had them all. */
export function distinctionOf(
  game: PeriodGame,
  state: PeriodState,
  side: Side,
  names: PerSide<string>,
): string | null {
  if (!game.distinction) return null;
  const turns = pastTurns(state)
    .filter((past) => past.side === side && past.period < game.regulation)
    .flatMap(({ turn }) => turn ?? []);
  if (turns.length < game.regulation) return null;
  return game.distinction(turns, names[side], names[other(side)]);
}

/** The distinction that this very step completed. */
function distinctionAt(
  game: PeriodGame,
  { before, after }: Step<PeriodState>,
  names: PerSide<string>,
): string | null {
  const completes = before.period === game.regulation - 1 && after.past !== before.past;
  return completes ? distinctionOf(game, after, before.side, names) : null;
}

/** How the match stands after a step that ended a period. */
function standing(
  game: PeriodGame,
  { before, after }: Step<PeriodState>,
  names: PerSide<string>,
): string | null {
  if (!after.turn) return result(game, after, names);
  if (after.period === before.period) return null;
  const ahead = leaderIn(game, after.totals);
  const score = leaderFirst(game, after.totals);
  if (canEnd(game, before.period)) {
    const again = before.period >= game.regulation ? 'more ' : '';
    return `Level at ${score}: ${again}${game.words.overtime}!`;
  }
  const lead = ahead ? `${names[ahead]} ahead ${score}` : `Level at ${score}`;
  return `${lead} after the ${periodName(game, before.period)}.`;
}

function result(
  game: PeriodGame,
  { totals, period, opener, past }: PeriodState,
  names: PerSide<string>,
): string {
  const winner = leaderIn(game, totals);
  const score = leaderFirst(game, totals);
  if (!winner) return `${names.home} and ${names.visitor} drew ${score}.`;
  const early =
    game.walkOff && winner !== opener && past?.side === winner && game.wonEarly?.(past.turn);
  const article = period > game.regulation || game.words.numbersOn ? 'the ' : '';
  const when = period >= game.regulation ? ` in ${article}${periodName(game, period)}` : '';
  return `${names[winner]} won ${score}${early ? ` ${early}` : ''}${when}.`;
}

function leaderFirst(game: PeriodGame, totals: PerSide<number>): string {
  const first = leaderIn(game, totals) ?? 'home';
  return `${totals[first]}–${totals[other(first)]}`;
}

export function sentences(...all: readonly (string | null | undefined)[]): string {
  return all.filter(Boolean).join(' ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
