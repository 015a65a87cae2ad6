import { certain, convolve, type Distribution } from '../../dice/distribution';
import { memo } from '../../memo';
import type { HeadStart, PeriodGame, Turn } from './game';

/** What one side has still to score. */
export interface Outlook extends Distribution {
  /** `below[i]` is the chance of less than `least + i`, up to one past the greatest value. */
  readonly below: Float64Array;
}

/**
 * The tables behind the odds. Each belongs to one side and leaves out the score, so that trying
 * every pair of handicaps at every head start needs only as many tables as there are handicaps.
 */
export interface Outlooks<Handicap, T> {
  /** A turn in progress, if there is one, and then whole turns in periods `from` up to `until`. */
  over(handicap: Handicap, from: number, until: number, turn?: T): Outlook;
  regulation(handicap: Handicap): Outlook;
  /** One period of overtime. */
  overtime(handicap: Handicap): Outlook;
}

const TABLES = 2048;

export function outlooksOf<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
): Outlooks<H, T> {
  const over: Outlooks<H, T>['over'] = memo(
    (handicap: H, from: number, until: number, turn?: T) =>
      `${game.strength(handicap)} ${from} ${until} ${turn ? game.position(turn) : ''}`,
    (handicap, from, until, turn) => {
      if (turn) return accumulated(convolve(game.prospects(turn), over(handicap, from, until)));
      if (from >= until) return accumulated(certain(0));
      return over(handicap, from + 1, until, game.begin(handicap, from));
    },
    TABLES,
  );
  return {
    over,
    regulation: (handicap) => over(handicap, 0, game.regulation),
    overtime: (handicap) => over(handicap, game.regulation, game.regulation + 1),
  };
}

function accumulated({ least, chances }: Distribution): Outlook {
  const below = new Float64Array(chances.length + 1);
  chances.forEach((chance, index) => (below[index + 1] = (below[index] ?? 0) + chance));
  return { least, chances, below };
}

export function greatest({ least, chances }: Distribution): number {
  return least + chances.length - 1;
}
