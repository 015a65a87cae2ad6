import { at } from '../../base/arrays';
import type { Round } from '../layout/plan';
import { finishingOrder } from '../play/places';
import { winnerOf } from '../play/result';
import { isStruckOut } from '../play/standings';
import type { Entrant } from '../setup/entrant';
import { entrantOf, type Tournament } from '../tournament';

export interface Placing {
  /** From 1, shared by teams that went out in the same round: 1, 2, 3, 3, 5… */
  readonly place: number;
  readonly entrant: Entrant;
  /** Each meeting of a series counts, as do forfeits, walkovers and a Swiss bye. */
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Its last round in the bracket; null if it was only in a table. */
  readonly reached: Round | null;
  readonly withdrawn: boolean;
}

/** Everyone, best first. Until the end it is as things stand: those still in share first place. */
export function placingsOf(tournament: Tournament): Placing[] {
  const { state } = tournament.journal;
  const { plan } = state;
  const records = Array.from(plan.seeds, () => ({ wins: 0, draws: 0, losses: 0 }));
  for (const fixture of plan.order) {
    if (isStruckOut(state, fixture)) continue;
    const status = state.statuses[fixture];
    const swissBye = status === 'bye' && at(plan.places, fixture).group !== null;
    for (const key of state.occupantsOf(fixture)) {
      const record = records[key];
      if (!record) continue;
      for (const event of state.seriesOf(fixture)) {
        if (!event) continue;
        const side = winnerOf(event.result);
        if (event.result.kind === 'draw') record.draws++;
        else record[side && event.meeting[side] === key ? 'wins' : 'losses']++;
      }
      if (status === 'walkover' || swissBye) {
        record[state.winners[fixture] === key ? 'wins' : 'losses']++;
      }
    }
  }
  return finishingOrder(state).map(({ entrant, place, reached }) => ({
    place,
    entrant: entrantOf(tournament, entrant),
    ...at(records, entrant),
    reached,
    withdrawn: state.withdrawn.has(entrant),
  }));
}
