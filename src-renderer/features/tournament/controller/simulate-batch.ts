import { encodeTournament } from '../../../../src-shared/library/codec/encode-tournament';
import type { StoredTournament } from '../../../../src-shared/library/codec/stored-tournament';
import { inOrderOfPlay, type Match } from '../../../../src-shared/match/match';
import { simulate, type Scope } from '../../../../src-shared/tournament/edit/simulate';
import { withStationsFilled, type Tournament } from '../../../../src-shared/tournament/tournament';
import { progressOf } from '../../../../src-shared/tournament/view/progress';

export interface SimulationRequest {
  readonly tournament: StoredTournament;
  readonly scope: Scope;
  readonly begun: readonly Match[];
  readonly now: number;
}

/** Whole matches, and the tournament with them and all earlier batches recorded. */
export interface SimulatedBatch {
  readonly tournament: StoredTournament;
  readonly matches: readonly Match[];
  /** The tournament's count of fixtures that are over. */
  readonly played: number;
  readonly last: boolean;
}

// These are lengths of JSON, roughly. Each batch saves the whole journal again, so batches grow
// with it, and the journal never comes to more than half of what is written.
const LEAST_BATCH = 1_000_000;
const MATCH_WITHOUT_LOG = 650;
const JOURNAL_ROW = 70;

/** Plays on until there is enough to be worth saving, or nothing is left within the scope. */
export function playBatch(
  from: Tournament,
  { scope, begun, now }: Omit<SimulationRequest, 'tournament'>,
): SimulatedBatch {
  let room = Math.max(LEAST_BATCH, from.journal.length * JOURNAL_ROW);
  let tournament = from;
  const matches: Match[] = [];
  for (const step of simulate(from, scope, begun, now)) {
    ({ tournament } = step);
    matches.push(inOrderOfPlay(step.match, matches.length));
    room -= MATCH_WITHOUT_LOG + step.match.log.length;
    if (room <= 0) break;
  }
  const { played } = progressOf(tournament);
  return {
    tournament: encodeTournament(withStationsFilled(tournament)),
    matches,
    played,
    last: room > 0,
  };
}
