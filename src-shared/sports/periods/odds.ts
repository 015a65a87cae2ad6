import { perSide, swapped, type PerSide } from '../../base/side';
import { undecided } from '../../dice/distribution';
import type { Settings } from '../core/settings';
import type { Odds } from '../core/sport';
import { periodEndings, pointsToCome } from './endings';
import type { GameHandicap, PeriodGame, PeriodRules } from './game';
import { drawStands, leaderIn, type PeriodState } from './play';
import { greatest, type PointsTables, type PointsToCome, type TurnTerms } from './points-tables';
import { spread } from './spread';

/** How Home stands once both sides have added their points. */
interface Prospect {
  readonly ahead: number;
  readonly level: number;
  /** The least and the most that it can then lead by, however unlikely. */
  readonly worst: number;
  readonly best: number;
}

export function periodOdds(
  game: PeriodGame,
  tables: PointsTables,
): Odds<Settings, GameHandicap, PeriodState> {
  /**
   * Looks ahead to when the scores are next compared. A walk-off only leaves out rolls that cannot
   * change the winner, so here every turn is played out.
   */
  function lookAhead(state: PeriodState): Prospect {
    const { totals } = state;
    const period = Math.min(state.period, game.regulation);
    const toCome = pointsToCome(tables, state, period, Math.max(period + 1, game.regulation));
    return prospectOf(game, toCome, totals.home - totals.visitor);
  }

  function levelChance(state: PeriodState): number {
    if (!state.turn) return Number(leaderIn(game, state.totals) === null);
    const { level, worst, best } = lookAhead(state);
    if (worst === 0 && best === 0) return 1;
    return level > 0 ? Math.min(level, 1 - Number.EPSILON) : 0;
  }

  return {
    win(state) {
      if (!state.turn) return Number(leaderIn(game, state.totals) === 'home');
      const { ahead, level, worst, best } = lookAhead(state);
      if (worst > 0) return 1;
      if (best < 0) return 0;
      const ifLevel = drawStands(game, state.terms) ? 0 : overtimeWin(game, tables, state.terms);
      if (worst === 0 && ifLevel === 1) return 1;
      if (best === 0 && ifLevel === 0) return 0;
      return undecided(ahead + level * ifLevel);
    },
    draw: (state) => (drawStands(game, state.terms) ? levelChance(state) : 0),
    figures(state) {
      if (drawStands(game, state.terms)) return [];
      const value = state.period >= game.regulation ? 1 : levelChance(state);
      return [{ key: 'overtime', label: `Goes to ${game.words.overtime}`, value }];
    },
    spread: (terms) => spread(game, tables, terms),
    endings: (state) => periodEndings(game, tables, state),
  };
}

/** Home's chance in overtime. A level period is played again, so only the others count. */
export function overtimeWin(game: PeriodRules, tables: PointsTables, terms: TurnTerms): number {
  const period = perSide((side) => tables.overtime(terms, side));
  const { ahead, level, worst, best } = prospectOf(game, period, 0);
  if (worst >= 0) return 1;
  return best <= 0 ? 0 : undecided(ahead / (1 - level));
}

/** `more` is how many more points Home has now. */
export function prospectOf(
  { lowWins }: PeriodRules,
  toCome: PerSide<PointsToCome>,
  more: number,
): Prospect {
  // Where low wins, each side gains by the other's points.
  const { home, visitor } = lowWins ? swapped(toCome) : toCome;
  const lead = lowWins ? -more : more;
  const offset = lead + home.least - visitor.least;
  const length = visitor.chances.length;
  let ahead = 0;
  let level = 0;
  for (let index = Math.max(0, -offset); index < home.chances.length; index++) {
    const chance = home.chances[index] ?? 0;
    const match = index + offset;
    if (match >= length) {
      ahead += chance;
    } else {
      ahead += chance * (visitor.below[match] ?? 0);
      level += chance * (visitor.chances[match] ?? 0);
    }
  }
  const worst = visitor.boundless ? -Infinity : lead + home.least - greatest(visitor);
  const best = home.boundless ? Infinity : lead + greatest(home) - visitor.least;
  return { ahead, level, worst, best };
}
