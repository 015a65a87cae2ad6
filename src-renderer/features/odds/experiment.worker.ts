import { ok } from '../../../src-shared/base/result';
import type { Matchup } from '../../../src-shared/match/terms';
import {
  newExperiment,
  withMoreMatches,
  type Experiment,
} from '../../../src-shared/odds/experiment';
import { serveJob } from '../../state/job-worker';

export interface ExperimentRequest {
  readonly sport: string;
  readonly matchup: Matchup;
  readonly matches: number;
  readonly seed: number;
}

const BATCH = 100;
const REDRAW_MS = 100;

serveJob<ExperimentRequest, Experiment, Experiment>(
  ({ sport: id, matchup, matches, seed }, report, sports) => {
    const sport = sports.get(id);
    let experiment = newExperiment(seed);
    let drawnAt = -Infinity;
    while (experiment.matches < matches) {
      const batch = Math.min(BATCH, matches - experiment.matches);
      experiment = withMoreMatches(sport, matchup, experiment, batch);
      if (performance.now() - drawnAt < REDRAW_MS) continue;
      drawnAt = performance.now();
      report(experiment.matches / matches, experiment);
    }
    return ok(experiment);
  },
);
