import type { Meeting } from '../../src-shared/match/terms';
import { newExperiment, withMoreMatches, type Experiment } from '../../src-shared/odds/experiment';
import { ok } from '../../src-shared/result';
import { sportById } from '../../src-shared/sports/list';
import { serveJob } from '../app/job-worker';

export interface Trial {
  readonly sport: string;
  readonly meeting: Meeting;
  readonly matches: number;
  readonly seed: number;
}

const BATCH = 100;
const REDRAW_MS = 100;

serveJob<Trial, Experiment, Experiment>(({ sport: id, meeting, matches, seed }, report) => {
  const sport = sportById(id);
  let experiment = newExperiment(seed);
  let drawnAt = -Infinity;
  while (experiment.matches < matches) {
    const batch = Math.min(BATCH, matches - experiment.matches);
    experiment = withMoreMatches(sport, meeting, experiment, batch);
    if (performance.now() - drawnAt < REDRAW_MS) continue;
    drawnAt = performance.now();
    report(experiment.matches / matches, experiment);
  }
  return ok(experiment);
});
