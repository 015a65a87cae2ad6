import type { Result } from '../../src-shared/base/result';
import { decodeTournament } from '../../src-shared/library/codec/decode-tournament';
import type { StoredTournament } from '../../src-shared/library/codec/stored-tournament';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { sports } from './sports';

/** This loads the sports and the tournament engine, so the first screen imports it on demand. */
export function openTournament(stored: StoredTournament): Result<Tournament> {
  return decodeTournament(stored, sports);
}
