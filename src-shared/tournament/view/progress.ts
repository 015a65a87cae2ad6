import type { Group } from '../layout/plan';
import { isResult } from '../play/events';
import { championIn } from '../play/places';
import type { Entrant, EntrantKey } from '../setup/entrant';
import { entrantOf, type Tournament } from '../tournament';

export interface TournamentProgress {
  readonly teams: number;
  /** Matches that are over, forfeits included. A series is one match, and a bye is none. */
  readonly played: number;
  /** Those, and the ones still expected. A grand final's reset counts once it is called for. */
  readonly total: number;
  /** Whether any result stands. Until one does, the whole set-up can be changed. */
  readonly started: boolean;
  readonly finished: boolean;
}

export function progressOf({ entrants, journal }: Tournament): TournamentProgress {
  const { state } = journal;
  const { plan, decided, dropped, started } = state;
  const total = plan.matches - dropped - (state.statuses[plan.reset] === 'waiting' ? 1 : 0);
  const finished = state.firstOpen() === null;
  return { teams: entrants.length, played: decided, total, started, finished };
}

export function findEntrant({ entrants }: Tournament, teamId: string): Entrant | undefined {
  return entrants.find(({ id }) => id === teamId);
}

/** The table that an entrant is ranked in. A knockout has none. */
export function groupOf({ journal }: Tournament, key: EntrantKey): Group | undefined {
  return journal.plan.groups.find(({ entrants }) => entrants.includes(key));
}

/** Whether an entrant has a result. A bye or a walkover is none. */
export function hasPlayed({ journal }: Tournament, key: EntrantKey): boolean {
  return journal.events.some(
    (event) => isResult(event) && (event.meeting.home === key || event.meeting.visitor === key),
  );
}

export function hasWithdrawn({ journal }: Tournament, entrant: Entrant): boolean {
  return journal.state.withdrawn.has(entrant.key);
}

/** Null until the final or the last table is decided, and after a final that nobody won. */
export function championOf(tournament: Tournament): Entrant | null {
  const champion = championIn(tournament.journal.state);
  return champion < 0 ? null : entrantOf(tournament, champion);
}
