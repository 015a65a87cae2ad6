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

/** Each estimate stands twice as long as the last, since a table cannot be read while it moves. */
const FIRST_WAIT_MS = 300;

serveJob<TitleOddsRequest, TitleOdds, TitleOdds>(({ tournament, begun }, report, sports) => {
  const run = titleOdds(unwrap(decodeTournament(tournament, sports)), undefined, begun);
  let [due, wait] = [0, FIRST_WAIT_MS];
  for (let step = run.next(); ; step = run.next()) {
    if (step.done) return ok(step.value);
    if (performance.now() < due) continue;
    report(step.value.progress, step.value.estimate());
    due = performance.now() + wait;
    wait *= 2;
  }
});
