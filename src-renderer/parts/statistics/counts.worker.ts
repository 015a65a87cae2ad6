import { ok } from '../../../src-shared/base/result';
import type { Match } from '../../../src-shared/match/match';
import { addMatch, type CountTotals } from '../../../src-shared/records/statistics/leaders';
import { serveJob } from '../../state/job-worker';

export interface CountRequest {
  /** Those of the matches before these. */
  readonly totals: CountTotals;
  readonly matches: readonly Match[];
}

serveJob<CountRequest, CountTotals>(({ totals, matches }, report, sports) => {
  matches.forEach((match, index) => {
    addMatch(totals, sports.get(match.sport), match);
    report(index / matches.length);
  });
  return ok(totals);
});
