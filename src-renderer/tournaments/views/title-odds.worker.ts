import { titleOdds, type TitleOdds } from '../../../src-shared/odds/title';
import { ok } from '../../../src-shared/result';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { serveJob } from '../../app/job-worker';

serveJob<Tournament, TitleOdds>((tournament, report) => {
  const run = titleOdds(tournament);
  for (let step = run.next(); ; step = run.next()) {
    if (step.done) return ok(step.value);
    report(step.value);
  }
});
