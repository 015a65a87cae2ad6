import { at } from '../../base/arrays';
import { Effort } from './effort';
import { positionKey } from './graph';
import type { PlannedRoll, TurnPlan } from './plan';
import { solveTurn } from './solved-turn';
import { throwsFor } from './throws';
import { beginTurn, rollTurn, type GameTurn } from './turn';

/** The chance of each row of the table that a turn's next roll is read by, its re-roll included. */
function rowChancesAt(turn: GameTurn): number[] {
  const chances = turn.roll.rows.map(() => 0);
  const afterReroll = new Map<string, number[]>();
  for (const { dice, chance } of chances.length > 0 ? throwsFor(turn, new Effort()) : []) {
    const after = rollTurn(turn, dice);
    if (after.row) chances[after.row.index] = at(chances, after.row.index) + chance;
    if (!after.rerolling) continue;
    const key = positionKey(after);
    const later = afterReroll.get(key) ?? rowChancesAt(after);
    afterReroll.set(key, later);
    later.forEach((share, row) => (chances[row] = at(chances, row) + chance * share));
  }
  return chances;
}

/** The chance of each row, were `roll` the first of a turn in place of the plan's own. */
export function tableChances(plan: TurnPlan, roll: PlannedRoll): number[] {
  const rolls = plan.rolls.with(roll.index, roll);
  return rowChancesAt(beginTurn({ ...plan, rolls, parts: [{ roll: roll.index, times: 1 }] }));
}

/** For each roll, its rows' chances where these plans first make it. None, if they never do. */
export function rowChances(plans: readonly TurnPlan[]): number[][] {
  const positions = plans.flatMap((plan) => solveTurn(plan).graph.positions);
  return at(plans, 0).rolls.map(({ index }) => {
    const first = positions.find(({ roll }) => roll.index === index);
    return first ? rowChancesAt(first) : [];
  });
}
