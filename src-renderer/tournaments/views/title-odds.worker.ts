import type { Match } from '../../../src-shared/match/match';
import { titleOdds, type TitleOdds } from '../../../src-shared/odds/title';
import { ok } from '../../../src-shared/result';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { serveJob } from '../../app/job-worker';

export interface Question {
  readonly tournament: Tournament;
  readonly begun: readonly Match[];
}

serveJob<Question, TitleOdds>(({ tournament, begun }, report) => {
  const run = titleOdds(tournament, undefined, begun);
  for (let step = run.next(); ; step = run.next()) {
    if (step.done) return ok(step.value);
    report(step.value);
  }
});
