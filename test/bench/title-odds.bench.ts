import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { memo } from '../../src-shared/base/memo';
import { unwrap } from '../../src-shared/base/result';
import { decodeTournament } from '../../src-shared/library/codec/decode-tournament';
import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { defaultPolicy } from '../../src-shared/handicap/policy';
import { playOut } from '../../src-shared/match/answer';
import { exactTitleOdds } from '../../src-shared/odds/title';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { withRating } from '../../src-shared/teams/team';
import { simulateAll } from '../../src-shared/tournament/edit/simulate';
import type { MeetingRef } from '../../src-shared/tournament/play/events';
import { championIn } from '../../src-shared/tournament/play/places';
import { resultOf } from '../../src-shared/tournament/play/result';
import { WorkingState } from '../../src-shared/tournament/play/working-state';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { termsAt } from '../../src-shared/tournament/view/matchup';
import { fixtures, make, teams } from '../unit/tournament/build';
import { cpuTime, medians, reportFigure, reportRatio } from './measure';

const RUNS = 10_000;
const TARGET = { atLeast: 100 };
const sport = BUILT_IN_SPORTS.usual;

/** No two teams have the same rating, and the gaps between them call for every strength step. */
function rated(count: number): Tournament {
  const field = teams(count).map((team, place) =>
    withRating(team, sport.id, 40 * (1 - Math.sqrt(place / count))),
  );
  return make(
    'knockout',
    count,
    {},
    { teams: field, policy: { kind: 'rating', scale: 'points', edge: 3 } },
  );
}

/** The leanest honest simulation: every die is rolled, but no log or match is kept. */
function favouriteTitles(tournament: Tournament): number {
  const termsFor = memo(
    ({ home, visitor }: MeetingRef) => home * tournament.entrants.length + visitor,
    (meeting) => ({ ...termsAt(tournament, meeting), first: 'home' as const }),
    Infinity,
  );
  let titles = 0;
  for (let seed = 0; seed < RUNS; seed++) {
    const state = new WorkingState(tournament.journal.plan, seed);
    for (let fixture; (fixture = state.firstOpen()) !== null;) {
      const meeting = state.meeting(fixture);
      const score = sport.score(
        playOut(sport, sport.start(termsFor(meeting)), state.diceSeed(meeting)),
      );
      const result = resultOf(score, false);
      state.apply({ kind: 'result', meeting, result });
    }
    if (championIn(state) === 0) titles++;
  }
  return titles;
}

const FIELDS: Record<string, (count: number) => Tournament> = {
  rated,
  unrated: (count) => make('knockout', count),
};

/** The first call of a program pays for compiling, and for the tables of every handicap. */
function firstCall(kind: string): number {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), kind];
  return Number(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

function costOfOdds(tournament: Tournament): Promise<number> {
  // Otherwise the collector's threads would charge earlier work to this.
  globalThis.gc?.();
  return cpuTime(() => exactTitleOdds({ ...tournament }));
}

async function compare(kind: string, tournament: Tournament) {
  let titles = 0;
  const simulated = await cpuTime(() => (titles = favouriteTitles(tournament)));
  const [later] = await medians(15, [() => cpuTime(() => exactTitleOdds({ ...tournament }))]);
  const [first] = await medians(5, [() => firstCall(kind)]);
  reportRatio(`68 ${kind} teams: 10,000 simulations against exact odds`, simulated, later, TARGET);
  const label = 'the same, on a program’s first call';
  // A rated field's first call also builds the tables of every strength step, once.
  if (kind === 'rated') reportFigure(label, simulated / first, 'times');
  else reportRatio(label, simulated, first, TARGET);

  const { title } = exactTitleOdds(tournament)!.teams[0]!;
  const error = Math.sqrt((title * (1 - title)) / RUNS);
  if (Math.abs(titles / RUNS - title) > 4 * error) {
    throw new Error(`The top seed won ${titles} times, against a chance of ${title}.`);
  }
}

/** From the stored form of a finished bracket to every fixture, each with its winner's chance. */
async function costOfOpening(tournament: Tournament): Promise<number> {
  const stored = encodeTournament(simulateAll(tournament, { kind: 'rest' }, [], 0).tournament);
  const open = () => fixtures(unwrap(decodeTournament(stored, BUILT_IN_SPORTS)));
  return (await medians(25, [() => cpuTime(open)]))[0];
}

async function report() {
  for (const [kind, field] of Object.entries(FIELDS)) await compare(kind, field(68));
  for (const [kind, field] of Object.entries(FIELDS)) {
    reportFigure(`exact odds for 4,096 ${kind} teams`, await costOfOdds(field(4096)));
    reportFigure('reading that bracket when it is finished', await costOfOpening(field(4096)));
  }
  const policy = defaultPolicy(sport, 'graded');
  const graded = make('knockout', 68, { home: 'balanced', bestOf: [7] }, { policy });
  reportFigure('exact odds for 68, graded, balanced and best of 7', await costOfOdds(graded));
}

const [, , sampled] = process.argv;
if (sampled) console.log(await costOfOdds(FIELDS[sampled]!(68)));
else await report();
