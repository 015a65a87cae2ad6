import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { unwrap } from '../../src-shared/base/result';
import { Luck } from '../../src-shared/dice/luck';
import { defaultPolicy, ratedPolicy } from '../../src-shared/handicap/policy';
import { starWorth, usualScale } from '../../src-shared/handicap/rating-scale';
import { standardTerms } from '../../src-shared/match/terms';
import { titleOdds, titleOddsNow, usualTrials } from '../../src-shared/odds/title';
import { TitleTally } from '../../src-shared/odds/title-simulated';
import type { Sport } from '../../src-shared/sports/core/sport';
import { withRating, type Team } from '../../src-shared/teams/team';
import { createTournament } from '../../src-shared/tournament/edit/create';
import { simulateAll } from '../../src-shared/tournament/edit/simulate';
import type { Format } from '../../src-shared/tournament/setup/format';
import type { Setup } from '../../src-shared/tournament/setup/setup';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { progressOf } from '../../src-shared/tournament/view/progress';
import { collegeSchedule } from '../fixtures/college-schedule';
import { CHESS, hockey, sportFor } from '../fixtures/own-games';
import { sportById, SPORTS } from '../fixtures/sports';
import { make, ORIGIN, setup, teams } from '../unit/tournament/build';
import { cpuTime, medians, reportFigure, reportRatio } from './measure';

const MATCHES = 500_000;
const usual = SPORTS[0]!;

/** Teams with ratings that all differ, and span four stars. */
function rated(sport: Sport, field: readonly Team[]): Partial<Setup> {
  const range = 4 * starWorth(sport, usualScale(sport));
  return {
    sport,
    policy: { ...ratedPolicy(sport), edge: 'book' },
    teams: field.map((team, place) => withRating(team, sport.id, (-range * place) / field.length)),
  } as Partial<Setup>;
}

const unrated = (sport: Sport) => ({ sport, policy: defaultPolicy(sport) });
const league = (given: Partial<Setup>) => () => make('league', 20, { legs: 2 }, given);
const groups = (count: number, format: Partial<Format>, sport: Sport) => () =>
  make('groups-knockout', count, format, rated(sport, teams(count)));

function season(): Tournament {
  const { teams: field, schedule } = collegeSchedule(360, 32);
  const format = { groups: 32, advance: 1, wildcards: 36 };
  return make('league', 360, format, { schedule, ...rated(usual, field) });
}

const TABLES: Record<string, () => Tournament> = {
  ...Object.fromEntries(
    [...SPORTS, sportFor(hockey()), sportFor(CHESS)].flatMap((sport) => [
      [`league of 20, ${sport.shortName}`, league(unrated(sport))],
      [`league of 20, ${sport.shortName}, rated`, league(rated(sport, teams(20)))],
    ]),
  ),
  'league of 4, Soccer': () => make('league', 4, {}, unrated(sportById('soccer'))),
  '8 groups of 4 and a knockout, Soccer, rated': groups(32, {}, sportById('soccer')),
  '8 groups of 4 and a knockout, Tennis, rated': groups(32, {}, sportById('tennis')),
  '8 groups of 4 and a knockout, Cricket, rated': groups(32, {}, sportById('cricket')),
  '6 groups of 4 with wildcards, Soccer, rated': groups(
    24,
    { groups: 6, wildcards: 4 },
    sportById('soccer'),
  ),
  'season of 360 in 32 conferences, rated': season,
};

/** Seeding the knockout of so many groups outweighs their matches, so this is shown with no target. */
const LARGE = {
  '256 groups of 4 and a knockout, Soccer, rated': groups(1024, {}, sportById('soccer')),
};

/** The least that a league could cost: a margin from one table, added to two teams' records. */
function bareLoop(): (matches: number) => number {
  const terms = standardTerms(usual, { handicaps: usual.handicap.homeAdvantage });
  const { least, chances } = usual.odds.spread(terms).margin;
  let below = 0;
  const steps = chances.map((chance) => (below += chance));
  const table = Int32Array.from(
    { length: 4096 },
    (_, place) => least + steps.findIndex((step) => step > (place + 0.5) / 4096),
  );
  const [luck, wins, difference] = [new Luck(1), new Int32Array(20), new Int32Array(20)];
  return (matches) => {
    for (let played = 0; played < matches; played += 380) {
      wins.fill(0);
      difference.fill(0);
      for (let home = 0; home < 20; home++) {
        for (let visitor = 0; visitor < 20; visitor++) {
          if (home === visitor) continue;
          const margin = table[Math.floor(luck.fraction() * 4096)]!;
          wins[margin > 0 ? home : visitor]!++;
          difference[home]! += margin;
          difference[visitor]! -= margin;
        }
      }
    }
    return wins[0]!;
  };
}

/** Milliseconds from a tournament to its first estimate, in a program that has just started. */
async function firstEstimate(tournament: Tournament) {
  const first = await cpuTime(() => titleOdds(tournament).next());
  return { first, rounds: titleOddsNow(tournament, 1).rounds };
}

async function measureTables(tournament: Tournament) {
  const { first, rounds } = await firstEstimate(tournament);
  const matches = progressOf(tournament).total;
  const trials = Math.ceil(MATCHES / matches);
  const [tally, bare] = [new TitleTally(tournament, rounds), bareLoop()];
  const [ours, theirs] = await medians(9, [
    async () => (1e6 * (await cpuTime(() => tally.add(trials)))) / (trials * matches),
    async () => (1e6 * (await cpuTime(() => bare(10 * MATCHES)))) / (10 * MATCHES),
  ]);
  return { first, ours, theirs };
}

/** Tables cannot be forgotten, so each tournament has a process of its own. */
function reportTables(name: string) {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), name];
  const { first, ours, theirs } = JSON.parse(
    execFileSync(process.execPath, args, { encoding: 'utf8' }),
  );
  const label = `${name}: a match against the bare loop`;
  if (name in LARGE) reportFigure(label, ours / theirs, 'times');
  else reportRatio(label, ours, theirs, { atMost: 20 }, 'ns');
  reportFigure('its tables and first estimate, from cold', first);
}

async function reportSwiss(name: string, given: Partial<Setup>) {
  const asked = setup('swiss', 128, {}, given);
  const created = (seed: number) => unwrap(createTournament(asked, { ...ORIGIN, seed }));
  const tally = new TitleTally(created(0), []);
  let seed = 0;
  const [trial, played] = await medians(9, [
    async () => (await cpuTime(() => tally.add(100))) / 100,
    async () => {
      // Both start with the first round paired.
      const fresh = Array.from({ length: 10 }, () => created(++seed));
      return (await cpuTime(() => fresh.map((t) => simulateAll(t, { kind: 'rest' }, [], 0)))) / 10;
    },
  ]);
  reportRatio(`Swiss of 128, ${name}: a trial against playing it with dice`, trial, played, {
    atMost: 0.1,
  });
}

async function reportWhole(name: string, tournament: Tournament) {
  let margin = 0;
  const time = await cpuTime(
    () => ({ margin } = titleOddsNow(tournament, usualTrials(tournament))),
  );
  reportFigure(`${name}, to ±${(100 * margin).toFixed(1)} points`, time);
}

const [, , sampled] = process.argv;
if (sampled) {
  console.log(JSON.stringify(await measureTables({ ...TABLES, ...LARGE }[sampled]!())));
} else {
  Object.keys({ ...TABLES, ...LARGE }).forEach(reportTables);
  await reportSwiss(usual.shortName, unrated(usual));
  await reportSwiss(`${usual.shortName}, rated`, rated(usual, teams(128)));
  await reportSwiss('Soccer, rated', rated(sportById('soccer'), teams(128)));
  await reportWhole('a league of 20, twice round', league(unrated(usual))());
  await reportWhole('a Swiss of 32', make('swiss', 32));
  await reportWhole('a Swiss of 128', make('swiss', 128));
  await reportWhole('the season of 360', season());
}
