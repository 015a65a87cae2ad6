import { at } from '../../result';
import type { Entrant } from '../entrant';
import { winnerOf } from '../journal';
import type { Round } from '../layout/plan';
import { ledgerOf } from '../play/open';
import { finishingOrder } from '../play/places';
import type { Tournament } from '../tournament';

export interface Placing {
  /** From 1, shared by teams that went out in the same round: 1, 2, 3, 3, 5… */
  readonly place: number;
  readonly entrant: Entrant;
  /** Each game of a series counts, as do forfeits, walkovers and a Swiss bye. */
  readonly wins: number;
  readonly losses: number;
  /** Its last round in the bracket; null if it was only in a table. */
  readonly reached: Round | null;
  readonly withdrawn: boolean;
}

/** Everyone, best first. Until the end it is as things stand: those still in share first place. */
export function placingsOf(tournament: Tournament): Placing[] {
  const ledger = ledgerOf(tournament);
  const { plan, field } = ledger;
  const records = Array.from({ length: field.size }, () => ({ wins: 0, losses: 0 }));
  ledger.seats.forEach((team, seat) => {
    const record = records[team];
    if (!record) return;
    const fixture = seat >> 1;
    const count = (winner: number | null): number => record[winner === team ? 'wins' : 'losses']++;
    for (const row of ledger.seriesOf(fixture)) if (row) count(winnerOf(row));
    const status = ledger.statuses[fixture];
    const swissBye = status === 'bye' && at(plan.blocks, fixture).stage.kind === 'tables';
    if (status === 'walkover' || swissBye) count(at(ledger.winners, fixture));
  });
  return finishingOrder(ledger).map(({ team, place, reached }) => ({
    place,
    entrant: field.entrant(team),
    ...at(records, team),
    reached: reached === null ? null : at(plan.blocks, reached).round,
    withdrawn: ledger.withdrawn.has(team),
  }));
}
