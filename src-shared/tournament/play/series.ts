import { sum } from '../../base/arrays';
import { undecided } from '../../dice/distribution';
import type { EntrantKey } from '../setup/entrant';
import type { ResultEvent } from './events';

/** A fixture's results, by meeting. Replaying an early meeting of a series leaves a gap. */
export type Series = readonly (ResultEvent | undefined)[];

export function winsNeeded(bestOf: number): number {
  return (bestOf + 1) / 2;
}

/** Home court goes 1-1-1, 2-2-1 or 2-2-1-1-1. */
export function hostIsHome(bestOf: number, index: number): boolean {
  return (bestOf === 3 ? 'HAH' : 'HHAAHAH')[index] === 'H';
}

/** How many of the first `before` meetings an entrant won by play. */
export function winsIn(series: Series, entrant: EntrantKey, before = series.length): number {
  let wins = 0;
  for (let index = 0; index < before; index++) {
    const event = series[index];
    if (event?.result.kind === 'win' && event.meeting[event.result.winner] === entrant) wins++;
  }
  return wins;
}

export function firstUnplayed(series: Series): number {
  let index = 0;
  while (series[index]) index++;
  return index;
}

/** Whether a meeting takes place however any unplayed meetings before it go. */
export function isCertain(
  series: Series,
  index: number,
  bestOf: number,
  entrants: readonly EntrantKey[],
): boolean {
  return entrants.every((entrant) => index - winsIn(series, entrant, index) < winsNeeded(bestOf));
}

/**
 * An entrant's chance in a series, from its chance in each meeting. Playing every meeting, needed
 * or not, does not change who wins most of them.
 */
export function seriesChance(bestOf: number, chanceIn: (index: number) => number): number {
  let byWins = [1];
  for (let index = 0; index < bestOf; index++) {
    const chance = chanceIn(index);
    const before = byWins;
    byWins = [...before, 0].map(
      (stay, wins) => stay * (1 - chance) + (before[wins - 1] ?? 0) * chance,
    );
  }
  const wins = sum(byWins.slice(winsNeeded(bestOf)));
  const loses = sum(byWins.slice(0, winsNeeded(bestOf)));
  return wins === 0 || loses === 0 ? Math.round(wins) : undecided(wins);
}
