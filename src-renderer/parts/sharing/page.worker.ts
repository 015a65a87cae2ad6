import { ok, unwrap } from '../../../src-shared/base/result';
import { decodeTournament } from '../../../src-shared/library/codec/decode-tournament';
import type { StoredTournament } from '../../../src-shared/library/codec/stored-tournament';
import { pageOf, type PageSubject } from '../../../src-shared/share/page/page';
import { serveJob } from '../../state/job-worker';

/** A `PageSubject` as plain data. */
export interface PageJob extends Omit<PageSubject, 'tournaments'> {
  readonly tournaments: readonly StoredTournament[];
}

serveJob<PageJob, string>((job, _, sports) => {
  const tournaments = job.tournaments.map((stored) => unwrap(decodeTournament(stored, sports)));
  return ok(pageOf({ ...job, tournaments }));
});
