import { at } from '../../base/arrays';
import { finalOf, type Round } from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import { tableOrder } from './across-groups';
import { UNDECIDED, VACANT, type Occupant, type TournamentState } from './state';

interface FinishingPlace {
  readonly entrant: EntrantKey;
  /** From 1. Entrants that went out in the same round share it. */
  readonly place: number;
  /** The last round of the bracket in which it had a seat. */
  readonly reached: Round | null;
}

/** The entrant that has won; `UNDECIDED` until one has, and `VACANT` if nobody will. */
export function championIn(state: TournamentState): Occupant {
  const final = finalOf(state.plan);
  if (final !== null) return at(state.winners, final);
  if (state.firstOpen() !== null) return UNDECIDED;
  const entrant = at(tableOrder(state), 0);
  return state.withdrawn.get(entrant) ? VACANT : entrant;
}

/** Everyone, best first: by how far they went in the bracket, and then by the tables. */
export function finishingOrder(state: TournamentState): FinishingPlace[] {
  const { plan, winners } = state;
  // How far each entrant got. It is negative in a table, and the order of its round in a bracket.
  const progress = new Float64Array(plan.seeds.length);
  const reached = new Map<EntrantKey, Round>();
  tableOrder(state).forEach((entrant, rank) => (progress[entrant] = -1 - rank));

  for (const fixture of plan.order) {
    const { stage, round, section } = at(plan.places, fixture);
    if (stage.kind !== 'bracket' || state.statuses[fixture] === 'unneeded') continue;
    const open = !state.isOver(fixture) && section.kind !== 'third-place';
    for (const entrant of state.occupantsOf(fixture)) {
      if (entrant < 0) continue;
      const stillIn = open && !state.withdrawn.has(entrant);
      const won = winners[fixture] === entrant;
      progress[entrant] = stillIn ? Number.MAX_SAFE_INTEGER : round.order + (won ? 0.5 : 0);
      reached.set(entrant, round);
    }
  }

  const order = plan.entrants.toSorted(
    (a, b) => at(progress, b) - at(progress, a) || at(plan.seeds, a) - at(plan.seeds, b),
  );
  const nobodyWon = championIn(state) === VACANT;
  let place = 1;
  return order.map((entrant, rank) => {
    if (rank > 0 && progress[entrant] !== progress[at(order, rank - 1)]) place = rank + 1;
    return {
      entrant,
      place: nobodyWon ? Math.max(place, 2) : place,
      reached: reached.get(entrant) ?? null,
    };
  });
}
