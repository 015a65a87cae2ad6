import { other, perSide, type PerSide } from '../../base/side';
import { difference, toPairs, type Distribution } from '../../dice/distribution';
import { withoutTail } from '../../dice/distribution-sum';
import type { GameDefinition } from '../definition/game-definition';
import type { PeriodRules } from '../periods/game';
import { gameRules } from '../periods/game-rules';
import { overtimeWin, prospectOf } from '../periods/odds';
import { pointsTablesOf, type PointsToCome } from '../periods/points-tables';
import { spread } from '../periods/spread';
import { rowChances } from '../turn/row-chances';
import { matchLength, type MatchLength } from './match-length';

/** How a game plays between sides with no handicap, outside a knockout. All but `minutes` is exact. */
export interface GameAnalysis extends MatchLength {
  readonly home: number;
  readonly draw: number;
  readonly visitor: number;
  /** The chance of level scores after regulation. */
  readonly level: number;
  /**
   * The chance that the side that starts wins, less the other's. No turn depends on another, so the
   * order itself gives no edge: any comes from numbers that differ by side.
   */
  readonly firstEdge: number;
  /** The final scores, and Home's less the Visitors'. */
  readonly scores: PerSide<Distribution>;
  readonly margin: Distribution;
  /** What a turn of the first period scores. */
  readonly turnScores: PerSide<Distribution>;
  /** How often a side that is behind at halfway wins. Null if none can be. */
  readonly comeback: number | null;
  /** For each roll, the chance of each row of its table, when Home first makes it. */
  readonly rowChances: readonly (readonly number[])[];
}

const TERMS = {
  rules: {},
  handicaps: perSide(() => ({ start: 0 })),
  styles: perSide(() => ''),
  first: 'home',
} as const;

/** For a definition that `checkGame` has passed. The answer is plain data. */
export function analyseGame(game: GameDefinition): GameAnalysis {
  const rules = gameRules(game);
  const tables = pointsTablesOf(rules);
  const between = (from: number, until: number): PerSide<PointsToCome> =>
    perSide((side) => tables.over(TERMS, side, from, until));
  const extraWin = rules.draws ? null : overtimeWin(rules, tables, TERMS);

  /** Each side's chance of winning with `toCome` left, when Home has `more` points. */
  function wins(toCome: PerSide<PointsToCome>, more: number): PerSide<number> {
    const { ahead, level, worst } = prospectOf(rules, toCome, more);
    const behind = worst >= 0 ? 0 : Math.max(0, 1 - ahead - level);
    if (extraWin === null) return { home: ahead, visitor: behind };
    return { home: ahead + level * extraWin, visitor: behind + level * (1 - extraWin) };
  }

  const regulation = between(0, game.periods);
  const { level } = prospectOf(rules, regulation, 0);
  const chances = wins(regulation, 0);
  const starter = rules.opener(0, { home: 0, visitor: 0 }, TERMS.first);
  const levelAgain = prospectOf(rules, between(game.periods, game.periods + 1), 0).level;
  const halfway = Math.floor(game.periods / 2);
  const secondHalf = between(halfway, game.periods);
  const { tallies, margin } = spread(rules, tables, TERMS);
  return {
    ...chances,
    ...matchLength(game, TERMS.rules, rules.draws ? 0 : level / (1 - levelAgain)),
    draw: rules.draws ? level : 0,
    level,
    firstEdge: chances[starter] - chances[other(starter)],
    scores: tallies,
    margin,
    turnScores: perSide((side) => withoutTail(between(0, 1)[side], NEGLIGIBLE)),
    comeback: comebackChance(rules, between(0, halfway), (more) => wins(secondHalf, more)),
    rowChances: rowChances(
      [0, game.periods].map(
        (period) => rules.begin(TERMS.handicaps.home, period, 'home', TERMS.rules).plan,
      ),
    ),
  };
}

const NEGLIGIBLE = 1e-15;

function comebackChance(
  { lowWins }: PeriodRules,
  firstHalf: PerSide<Distribution>,
  winsWith: (more: number) => PerSide<number>,
): number | null {
  const { home, visitor } = perSide((side) => withoutTail(firstHalf[side], NEGLIGIBLE));
  let [behind, won] = [0, 0];
  for (const [more, chance] of toPairs(difference(home, visitor))) {
    if (more === 0 || chance < NEGLIGIBLE ** 2) continue;
    behind += chance;
    won += chance * winsWith(more)[more > 0 === lowWins ? 'home' : 'visitor'];
  }
  return behind > 0 ? won / behind : null;
}
