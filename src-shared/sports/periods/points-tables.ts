import { memo } from '../../base/memo';
import type { Side } from '../../base/side';
import { certain, convolve, type Distribution } from '../../dice/distribution';
import type { Settings } from '../core/settings';
import type { Terms } from '../core/sport';
import type { Prospects } from '../turn/prospects';
import type { GameTurn } from '../turn/turn';
import type { GameHandicap, PeriodRules } from './game';

/** The distribution of the points that one side has still to score. */
export interface PointsToCome extends Prospects {
  /** `below[i]` is the chance of less than `least + i`, up to one past the greatest value. */
  readonly below: Float64Array;
}

/** The part of a match's terms that its turns depend on. */
export type TurnTerms = Pick<Terms<Settings, GameHandicap>, 'rules' | 'handicaps'>;

/**
 * The tables behind the odds. Each belongs to one side and leaves out the score, so that trying
 * every pair of handicaps at every head start needs only as many tables as there are handicaps.
 */
export interface PointsTables {
  /** A turn in progress, if there is one, and then whole turns in periods `from` up to `until`. */
  over(terms: TurnTerms, side: Side, from: number, until: number, turn?: GameTurn): PointsToCome;
  regulation(terms: TurnTerms, side: Side): PointsToCome;
  /** One period of overtime. */
  overtime(terms: TurnTerms, side: Side): PointsToCome;
}

const TABLES = 2048;

export function pointsTablesOf(game: PeriodRules): PointsTables {
  const over: PointsTables['over'] = memo(
    ({ handicaps, rules }: TurnTerms, side: Side, from: number, until: number, turn?: GameTurn) =>
      `${game.handicapKey(handicaps[side], side, rules)} ${from} ${until} ${turn ? game.turnKey(turn) : ''}`,
    (terms, side, from, until, turn) => {
      if (turn) {
        const [now, later] = [game.prospects(turn), over(terms, side, from, until)];
        return accumulated(convolve(now, later), now.boundless || later.boundless);
      }
      if (from >= until) return accumulated(certain(0), false);
      return over(
        terms,
        side,
        from + 1,
        until,
        game.begin(terms.handicaps[side], from, side, terms.rules),
      );
    },
    TABLES,
  );
  return {
    over,
    regulation: (terms, side) => over(terms, side, 0, game.regulation),
    overtime: (terms, side) => over(terms, side, game.regulation, game.regulation + 1),
  };
}

function accumulated({ least, chances }: Distribution, boundless: boolean): PointsToCome {
  const below = new Float64Array(chances.length + 1);
  chances.forEach((chance, index) => (below[index + 1] = (below[index] ?? 0) + chance));
  return { least, chances, below, boundless };
}

export function greatest({ least, chances }: Distribution): number {
  return least + chances.length - 1;
}
