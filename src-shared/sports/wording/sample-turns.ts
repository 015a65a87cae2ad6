import { deriveSeed, seededDice } from '../../dice/seeded';
import type { Roll } from '../periods/game';
import type { TurnPlan } from '../turn/plan';
import { beginTurn, rollTurn } from '../turn/turn';

/** A turn is cut short here, so that a sample is quick whatever the rules. */
const MOST_ROLLS = 400;

/** The same few turns every time, to choose an example from or to size a sheet by. */
export function sampleTurns(plan: TurnPlan, count: number): Roll[][] {
  return Array.from({ length: count }, (_, sample) => {
    const rolls: Roll[] = [];
    for (let before = beginTurn(plan); before.wanted > 0 && rolls.length < MOST_ROLLS;) {
      const dice = seededDice(deriveSeed(0, sample), rolls.length, before.wanted);
      const after = rollTurn(before, dice);
      rolls.push({ before, dice, after });
      before = after;
    }
    return rolls;
  });
}
