import { ok } from '../../../src-shared/base/result';
import type { Matchup } from '../../../src-shared/match/terms';
import { searchDesigns } from '../../../src-shared/odds/designer';
import { shortlist, type Proposal } from '../../../src-shared/odds/shortlist';
import { serveJob } from '../../state/job-worker';

export interface DesignRequest {
  readonly sport: string;
  readonly matchup: Matchup;
  /** Home's chance. */
  readonly target: number;
}

serveJob<DesignRequest, Proposal[]>(({ sport: id, matchup, target }, report, sports) => {
  const sport = sports.get(id);
  return ok(shortlist(sport, searchDesigns(sport, matchup, target, report)));
});
