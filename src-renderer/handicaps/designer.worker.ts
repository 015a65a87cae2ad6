import type { Meeting } from '../../src-shared/match/terms';
import { searchDesigns } from '../../src-shared/odds/designer';
import { shortlist, type Proposal } from '../../src-shared/odds/shortlist';
import { ok } from '../../src-shared/result';
import { sportById } from '../../src-shared/sports/list';
import { serveJob } from '../app/job-worker';

export interface Commission {
  readonly sport: string;
  readonly meeting: Meeting;
  /** Home's chance. */
  readonly target: number;
}

serveJob<Commission, Proposal[]>(({ sport: id, meeting, target }, report) => {
  const sport = sportById(id);
  return ok(shortlist(sport, searchDesigns(sport, meeting, target, report)));
});
