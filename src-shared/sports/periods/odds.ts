import { undecided } from '../../dice/distribution';
import { perSide, type PerSide } from '../../side';
import type { Settings } from '../settings';
import type { Odds } from '../sport';
import type { HeadStart, PeriodGame, Turn } from './game';
import { greatest, type Outlook, type Outlooks } from './outlook';
import type { PeriodState } from './play';
import { spread } from './spread';

export function periodOdds<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  outlooks: Outlooks<H, T>,
): Odds<Settings, H, PeriodState<H, T>> {
  /**
   * What each side will add before the scores are next compared. A walk-off only leaves out
   * rolls that cannot change the winner, so here every turn is played out.
   */
  function toCome(state: PeriodState<H, T>, turn: T): PerSide<Outlook> {
    const period = Math.min(state.period, game.regulation);
    const until = Math.max(period + 1, game.regulation);
    return perSide((side) => {
      const handicap = state.terms.handicaps[side];
      if (side === state.side) return outlooks.over(handicap, period + 1, until, turn);
      return outlooks.over(handicap, side === state.opener ? period + 1 : period, until);
    });
  }

  /** Level periods repeat without end, so only the decisive ones count. */
  function overtimeWin(handicaps: PerSide<H>): number {
    const period = perSide((side) => outlooks.overtime(handicaps[side]));
    const { ahead, level } = race(period, 0);
    return ahead / (1 - level);
  }

  function overtimeChance(state: PeriodState<H, T>): number {
    if (state.period >= game.regulation) return 1;
    if (!state.turn) return 0;
    return race(toCome(state, state.turn), state.totals.home - state.totals.visitor).level;
  }

  return {
    win(state) {
      const lead = state.totals.home - state.totals.visitor;
      if (!state.turn) return lead > 0 ? 1 : 0;
      const rest = toCome(state, state.turn);
      if (!game.boundless) {
        if (lead + rest.home.least > greatest(rest.visitor)) return 1;
        if (lead + greatest(rest.home) < rest.visitor.least) return 0;
      }
      const { ahead, level } = race(rest, lead);
      return undecided(ahead + level * overtimeWin(state.terms.handicaps));
    },
    figures: (state) => [
      { key: 'overtime', label: `Goes to ${game.words.overtime}`, value: overtimeChance(state) },
    ],
    spread: (terms) => spread(game, outlooks, terms.handicaps),
  };
}

/** The chances that Home, now `lead` in front, ends up ahead or level. */
function race({ home, visitor }: PerSide<Outlook>, lead: number): { ahead: number; level: number } {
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
  return { ahead, level };
}
