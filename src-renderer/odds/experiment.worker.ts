import type { Meeting } from '../../src-shared/match/terms';
import { newExperiment, withMoreGames, type Experiment } from '../../src-shared/odds/experiment';
import { ok } from '../../src-shared/result';
import { sportById } from '../../src-shared/sports/list';
import { serveJob } from '../app/job-worker';

export interface Trial {
  readonly sport: string;
  readonly meeting: Meeting;
  readonly games: number;
  readonly seed: number;
}

const BATCH = 100;
const REDRAW_MS = 100;

serveJob<Trial, Experiment, Experiment>(({ sport: id, meeting, games, seed }, report) => {
  const sport = sportById(id);
  let experiment = newExperiment(seed);
  let drawnAt = -Infinity;
  while (experiment.games < games) {
    const batch = Math.min(BATCH, games - experiment.games);
    experiment = withMoreGames(sport, meeting, experiment, batch);
    if (performance.now() - drawnAt < REDRAW_MS) continue;
    drawnAt = performance.now();
    report(experiment.games / games, experiment);
  }
  return ok(experiment);
});
