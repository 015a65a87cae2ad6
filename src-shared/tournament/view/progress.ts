import type { Entrant } from '../entrant';
import { fieldOf } from '../play/field';
import { ledgerOf } from '../play/open';
import { championIn } from '../play/places';
import type { Tournament } from '../tournament';

export interface Progress {
  readonly teams: number;
  /** Matches that are over, forfeits included. A series is one match, and a bye is none. */
  readonly played: number;
  /** Those, and the ones still expected. A grand final's reset counts once it is called for. */
  readonly total: number;
  /** Whether any result stands. Until one does, the whole set-up can be changed. */
  readonly started: boolean;
  readonly finished: boolean;
}

export function progressOf(tournament: Tournament): Progress {
  const ledger = ledgerOf(tournament);
  const { plan, field, decided, dropped, started } = ledger;
  const total = plan.matches - dropped - (ledger.statuses[plan.reset] === 'waiting' ? 1 : 0);
  const finished = ledger.firstOpen() === null;
  return { teams: field.size, played: decided, total, started, finished };
}

/** In seed order. */
export function entrantsOf(tournament: Tournament): Entrant[] {
  const field = fieldOf(tournament);
  return Array.from({ length: field.size }, (_, team) => field.entrant(team));
}

export function findEntrant(tournament: Tournament, teamId: string): Entrant | undefined {
  return entrantsOf(tournament).find(({ id }) => id === teamId);
}

export function hasWithdrawn(tournament: Tournament, entrant: Entrant): boolean {
  return ledgerOf(tournament).withdrawn.has(entrant.seed - 1);
}

/** Null until the final or the last table is decided, and after a final that nobody won. */
export function championOf(tournament: Tournament): Entrant | null {
  const ledger = ledgerOf(tournament);
  const team = championIn(ledger);
  return team < 0 ? null : ledger.field.entrant(team);
}
