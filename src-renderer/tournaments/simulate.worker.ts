import type { Match } from '../../src-shared/match/match';
import { ok } from '../../src-shared/result';
import { simulate, type Scope } from '../../src-shared/tournament/edit/simulate';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { progressOf } from '../../src-shared/tournament/view/progress';
import { serveJob } from '../app/job-worker';

export interface Order {
  readonly tournament: Tournament;
  readonly scope: Scope;
  readonly begun: readonly Match[];
  /** About how many fixtures there are to play, for the progress bar. */
  readonly expected: number;
}

/** Whole matches, and the tournament with them and all earlier batches recorded. */
export interface Batch {
  readonly tournament: Tournament;
  readonly matches: readonly Match[];
}

const BATCH_MS = 120;

serveJob<Order, null, Batch>(({ tournament: from, scope, begun, expected }, report) => {
  const before = progressOf(from).played;
  let tournament = from;
  let matches: Match[] = [];
  let sentAt = performance.now();
  const send = (): void => {
    const done = Math.min(1, (progressOf(tournament).played - before) / expected);
    report(done, { tournament, matches });
    [matches, sentAt] = [[], performance.now()];
  };
  for (const step of simulate(from, scope, begun, Date.now())) {
    tournament = step.tournament;
    matches.push(step.match);
    if (performance.now() - sentAt > BATCH_MS) send();
  }
  send();
  return ok(null);
});
