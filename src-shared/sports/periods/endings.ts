import { other, perSide, type PerSide, type Side } from '../../base/side';
import { certain } from '../../dice/distribution';
import { drawTableOf, DrawTables, type DrawTable } from '../../dice/draw-table';
import type { Luck } from '../../dice/luck';
import type { Ending, Endings } from '../core/sport';
import type { GameTurn } from '../turn/turn';
import type { PeriodRules } from './game';
import { canEnd, drawStands, type PeriodState } from './play';
import { greatest, type PointsTables, type PointsToCome } from './points-tables';

/** What each side has still to score before period `until`, if every turn is played out. */
export function pointsToCome(
  tables: PointsTables,
  { terms, side: playing, opener, turn }: PeriodState,
  period: number,
  until: number,
): PerSide<PointsToCome> {
  return perSide((side) => {
    if (side === playing) return tables.over(terms, side, period + 1, until, turn ?? undefined);
    return tables.over(terms, side, playing === opener ? period : period + 1, until);
  });
}

export function periodEndings(
  game: PeriodRules,
  tables: PointsTables,
  state: PeriodState,
): Endings {
  return game.walkOff && state.turn
    ? new ChasedEndings(game, tables, state, state.turn)
    : new PlayedOutEndings(game, tables, state);
}

const NO_POINTS = certain(0);

/** Both sides play every turn to its end, so their scores are independent. */
class PlayedOutEndings implements Endings {
  private readonly totals: PerSide<number>;
  private readonly toCome: PerSide<DrawTable>;
  /** Null where a draw stands. */
  private readonly extra: PerSide<DrawTable> | null;
  private readonly better: number;

  constructor(game: PeriodRules, tables: PointsTables, state: PeriodState) {
    const { terms, turn } = state;
    const period = Math.min(state.period, game.regulation);
    const toCome =
      turn && pointsToCome(tables, state, period, Math.max(period + 1, game.regulation));
    this.totals = state.totals;
    this.toCome = perSide((side) => drawTableOf(toCome ? toCome[side] : NO_POINTS));
    this.extra = drawStands(game, terms)
      ? null
      : perSide((side) => drawTableOf(tables.overtime(terms, side)));
    this.better = game.lowWins ? -1 : 1;
  }

  draw(luck: Luck, ending: Ending): void {
    const { totals, toCome, extra } = this;
    let home = totals.home + toCome.home.draw(luck);
    let visitor = totals.visitor + toCome.visitor.draw(luck);
    while (extra !== null && home === visitor) {
      home += extra.home.draw(luck);
      visitor += extra.visitor.draw(luck);
    }
    ending.home = home;
    ending.visitor = visitor;
    ending.lead = signOf(Math.imul(home - visitor, this.better));
  }
}

/** `Math.sign` of a whole number, with no branch. */
function signOf(value: number): number {
  return (value >> 31) - ((0 - value) >> 31);
}

/** One turn's points, whether it is played out or stops once it has scored enough. */
class TurnDraws {
  readonly whole: DrawTable;
  /** By the points needed: what the turn stops on, given that it gets them. */
  private readonly stopped: DrawTables;

  constructor(game: PeriodRules, turn: GameTurn) {
    const prospects = game.prospects(turn);
    this.whole = drawTableOf(prospects);
    this.stopped = new DrawTables(greatest(prospects) + 1, (needed) => {
      const { least, chances } = game.walkOff?.(turn, needed) ?? prospects;
      const short = Math.max(0, needed - least);
      return { least: least + short, chances: chances.subarray(short) };
    });
  }

  chasing(needed: number, luck: Luck): number {
    if (needed <= 0) return 0;
    // A turn that falls short ends as it would have anyway.
    const points = this.whole.draw(luck);
    return points < needed ? points : this.stopped.draw(needed, luck);
  }
}

const turnDraws = new WeakMap<GameTurn, TurnDraws>();

function drawsOf(game: PeriodRules, turn: GameTurn): TurnDraws {
  const draws = turnDraws.get(turn) ?? new TurnDraws(game, turn);
  turnDraws.set(turn, draws);
  return draws;
}

/** From the last period on, the side that goes second stops as soon as it leads. */
class ChasedEndings implements Endings {
  /** The first period still to end that can end the match. */
  private readonly period: number;
  /** The points to come before it, or null if it has begun. */
  private readonly before: PerSide<DrawTable> | null;
  private readonly totals: PerSide<number>;
  private readonly first: Side;
  private readonly last: PerSide<TurnDraws>;
  private readonly extra: PerSide<TurnDraws> | null;

  constructor(
    private readonly game: PeriodRules,
    tables: PointsTables,
    private readonly state: PeriodState,
    turn: GameTurn,
  ) {
    const { terms } = state;
    this.first = terms.first;
    this.totals = state.totals;
    const fresh = (side: Side, period: number): TurnDraws =>
      drawsOf(game, game.begin(terms.handicaps[side], period, side, terms.rules));
    const period = (this.period = Math.max(state.period, game.regulation - 1));
    const toCome = canEnd(game, state.period)
      ? null
      : pointsToCome(tables, state, state.period, period);
    this.before = toCome && perSide((side) => drawTableOf(toCome[side]));
    this.last = perSide((side) =>
      !toCome && side === state.side ? drawsOf(game, turn) : fresh(side, period),
    );
    this.extra = drawStands(game, terms) ? null : perSide((side) => fresh(side, game.regulation));
  }

  draw(luck: Luck, ending: Ending): void {
    const { game, state, totals, before, last, extra } = this;
    let { period } = this;
    ending.home = totals.home + (before ? before.home.draw(luck) : 0);
    ending.visitor = totals.visitor + (before ? before.visitor.draw(luck) : 0);
    if (before) drawPeriod(last, game.opener(period, ending, this.first), luck, ending);
    else if (state.side === state.opener) drawPeriod(last, state.opener, luck, ending);
    else drawChase(last, state.side, luck, ending);
    while (extra !== null && ending.home === ending.visitor) {
      drawPeriod(extra, game.opener(++period, ending, this.first), luck, ending);
    }
    ending.lead = signOf(ending.home - ending.visitor);
  }
}

function drawPeriod(turns: PerSide<TurnDraws>, opener: Side, luck: Luck, ending: Ending): void {
  if (opener === 'home') ending.home += turns.home.whole.draw(luck);
  else ending.visitor += turns.visitor.whole.draw(luck);
  drawChase(turns, other(opener), luck, ending);
}

function drawChase(turns: PerSide<TurnDraws>, chaser: Side, luck: Luck, ending: Ending): void {
  const lead = ending.home - ending.visitor;
  if (chaser === 'home') ending.home += turns.home.chasing(1 - lead, luck);
  else ending.visitor += turns.visitor.chasing(1 + lead, luck);
}
