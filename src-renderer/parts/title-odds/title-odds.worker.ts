import { ok, unwrap } from '../../../src-shared/base/result';
import { decodeTournament } from '../../../src-shared/library/codec/decode-tournament';
import type { StoredTournament } from '../../../src-shared/library/codec/stored-tournament';
import type { Match } from '../../../src-shared/match/match';
import { titleOdds, type TitleOdds } from '../../../src-shared/odds/title';
import { serveJob } from '../../state/job-worker';

export interface TitleOddsRequest {
  readonly tournament: StoredTournament;
  readonly begun: readonly Match[];
}

/**
 * The first estimate waits this long, for enough trials to mean something. Each then stands twice as
 * long as the last, since a table cannot be read while it moves.
 */
const FIRST_WAIT_MS = 150;

serveJob<TitleOddsRequest, TitleOdds, TitleOdds>(({ tournament, begun }, report, sports) => {
  const run = titleOdds(unwrap(decodeTournament(tournament, sports)), undefined, begun);
  let step = run.next();
  for (let wait = FIRST_WAIT_MS; !step.done; wait *= 2) {
    const due = performance.now() + wait;
    while (!step.done && performance.now() < due) step = run.next();
    if (!step.done) report(step.value.progress, step.value.estimate());
  }
  return ok(step.value);
});
