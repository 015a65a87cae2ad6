import type { Side } from './side';
import { isolated } from './text-direction';

// Numbers, names and scores as the app, the command and the sheets all write them.

/** "4,096". Not by `Intl`, whose first use is slow enough to be felt at start-up. */
export function formatCount(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}

/** "1 die", "3 dice", "4,096 teams". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export interface Noun {
  readonly one: string;
  readonly many: string;
}

/** `counted`, for a noun that carries its plural. */
export function some(count: number, { one, many }: Noun): string {
  return counted(count, one, many);
}

export function ordinal(place: number): string {
  const teen = place % 100 >= 11 && place % 100 <= 13;
  return `${place}${(teen ? undefined : ['th', 'st', 'nd', 'rd'][place % 10]) ?? 'th'}`;
}

/** "a", "a or b", "a, b or c". */
export function listed(items: readonly (string | number)[], joiner = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** A percentage that reads 0% or 100% only for a chance of exactly 0 or 1. */
export function formatChance(chance: number, digits = 0): string {
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  const step = 10 ** -digits;
  const percent = chance * 100;
  if (percent < step) return `<${step.toFixed(digits)}%`;
  if (percent > 100 - step) return `>${(100 - step).toFixed(digits)}%`;
  return `${percent.toFixed(digits)}%`;
}

/** A scoreline with a typographer's dash. Stored and JSON scorelines keep the hyphen. */
export function dashed(scoreline: string): string {
  return scoreline.replaceAll('-', '–');
}

const PROSE_NAME_LENGTH = 26;

/** A name for a sentence on screen: cut short if long, and `isolated` if it runs right to left. */
export function inProse(name: string): string {
  const letters = [...name];
  const long = letters.length > PROSE_NAME_LENGTH;
  const cut = long
    ? `${letters
        .slice(0, PROSE_NAME_LENGTH - 1)
        .join('')
        .trimEnd()}…`
    : name;
  return isolated(cut);
}

/** A scoreline from the winner's side, as it is said aloud. A draw's is left as it is. */
export function winnerFirst({
  winner,
  scoreline,
}: {
  winner: Side | null;
  scoreline: string;
}): string {
  return dashed(winner !== 'visitor' ? scoreline : scoreline.replace(/(\d+)-(\d+)/g, '$2-$1'));
}

export type Results = Readonly<Record<'wins' | 'draws' | 'losses', number>>;

/** "5–2", or with draws "5–1–2": won, drawn and lost. */
export function formatResults({ wins, draws, losses }: Results, withDraws: boolean): string {
  return (withDraws ? [wins, draws, losses] : [wins, losses]).join('–');
}
