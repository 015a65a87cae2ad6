import { at, sum } from '../../base/arrays';
import type { RollRule } from '../definition/game-definition';
import { planTurn } from '../turn/plan';
import { tableChances } from '../turn/row-chances';
import type { Told } from './amount-words';
import { needsHandicap } from './roll-rules';

const ROUNDING = 1e-12;

interface TableOdds {
  /** By the row's place in its table. */
  readonly chances: readonly number[];
  /** The chance that no row fits. */
  readonly unmatched: number;
  /** Whether some dice fit two rows, apart from "anything else". */
  readonly overlap: boolean;
}

/** How a table's rows come up on Home's first roll, with no handicap. */
export function tableOdds(telling: Told, rule: RollRule): TableOdds {
  const { game, rules, extra } = telling;
  const plan = planTurn(game, { side: 'home', rules, handicap: {} }, extra ? game.periods : 0);
  const roll = at(plan.rolls, game.rolls.indexOf(rule));
  const given = rule.read.kind === 'table' ? rule.read.rows : [];
  const patterns = roll.rows.filter(
    ({ when, index }) => when !== 'else' && !needsHandicap(telling, at(given, index)),
  );
  const chances = tableChances(plan, roll);
  // A row overlaps an earlier one if it would come up more often in a table of its own.
  const overlap = patterns.some((row) => {
    const alone = tableChances(plan, { ...roll, rows: [{ ...row, index: 0, if: null }] });
    return at(alone, 0) > at(chances, row.index) + ROUNDING;
  });
  const unmatched = 1 - sum(chances);
  return { chances, unmatched: unmatched > ROUNDING ? unmatched : 0, overlap };
}
