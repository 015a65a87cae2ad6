import { at } from '../../base/arrays';
import { LIMITS } from '../../base/limits';
import { tidyName } from '../../base/name';
import { ok, refuse, unwrap, type Result } from '../../base/result';
import { deriveSeed, shuffled } from '../../dice/seeded';
import { withDistinctShortNames } from '../../teams/short-name';
import { planOf } from '../layout/amend';
import { Journal } from '../play/journal';
import { changesSchedule } from '../setup/amendment';
import { seedField } from '../setup/draw';
import type { Applicant, Entrant } from '../setup/entrant';
import { applicantsOf, checkSetup } from '../setup/faults';
import { defaultFormat, optionsOf, type Format } from '../setup/format';
import { hasGroups, letteredGroup, withNamedGroups } from '../setup/groups';
import { tidyRoundSettings } from '../setup/round-options';
import { ownScheduleOf } from '../setup/schedule';
import { snake } from '../setup/seeding';
import type { Setup } from '../setup/setup';
import { USUAL_POINTS } from '../setup/table-points';
import { withStationsFilled, type Tournament } from '../tournament';
import { goesByDate, listedScheduleOf } from '../view/listed-schedule';
import { apartOf, withApart } from './apart';
import { handDrawOf, withHandDraw } from './hand-draw';

/** The id, random seed and time of a new tournament, which pure code cannot make up for itself. */
export interface Origin {
  readonly id: string;
  readonly seed: number;
  readonly now: number;
}

/** Refuses with the first fault. It is quick enough to call for a live preview. */
export function createTournament(setup: Setup, { id, seed, now }: Origin): Result<Tournament> {
  const [fault] = checkSetup(setup).faults;
  if (fault) return refuse(fault.reason);
  const listed = applicantsOf(setup);
  const drawn = setup.seeding === 'random' ? shuffled(listed, deriveSeed(seed, 'draw')) : listed;
  const seeded = withDistinctShortNames(unwrap(seedField(drawn, setup.format)));
  const fixtures = hasGroups(setup.format) ? setup.schedule : undefined;
  const entrants = fixtures ? withGroupsNamed(seeded, setup.format) : seeded;
  const given = fixtures ? asScheduled(withPoints(setup)) : withPoints(setup);
  const format = tidyFormat(withNamedGroups(given, entrants), entrants.length);
  const own = fixtures && { schedule: ownScheduleOf(fixtures, entrants) };
  const count = setup.stationCount;
  const plain: Tournament = {
    id,
    name: tidyName(setup.name),
    sport: setup.sport,
    seed,
    rules: { ...setup.sport.rules.defaults, ...setup.rules },
    policy: setup.policy,
    format,
    entrants,
    ...own,
    journal: Journal.start(planOf({ sport: setup.sport, format, entrants, ...own }), seed),
    copyOf: null,
    createdAt: now,
    updatedAt: now,
    ...(count && { stations: { count, calls: [] } }),
  };
  const made = withApart(withHandDraw(plain, setup.draw), setup.apart ?? []);
  return made.ok ? ok(withStationsFilled(made.value)) : made;
}

/** Groups dealt by seed would change with the seeds, and a schedule is written for its groups. */
function withGroupsNamed(entrants: Entrant[], { groups }: Format): Entrant[] {
  if (groups < 2 || entrants.some(({ group }) => group)) return entrants;
  return entrants.map((each, place) => ({ ...each, group: letteredGroup(snake(place, groups)) }));
}

/** A schedule says how often teams meet, and who is Home. */
function asScheduled(format: Format): Format {
  return { ...format, legs: 1, home: format.home === 'neutral' ? 'neutral' : 'balanced' };
}

function withPoints({ sport, rules, format }: Setup): Format {
  const drawable = sport.canDraw({ ...sport.rules.defaults, ...rules });
  return drawable && !format.points ? { ...format, points: USUAL_POINTS } : format;
}

/** Options that do not count were not checked, so they are stored as their defaults. */
function tidyFormat(format: Format, teams: number): Format {
  const tidy = { ...format, regions: format.regions.map(tidyName) };
  const options = optionsOf(format);
  const counting = options.flatMap((key) => (tidy[key] === undefined ? [] : [[key, tidy[key]]]));
  const { kind, lineOrder, regionOrder = [] } = format;
  const knockout = kind === 'knockout';
  return {
    ...defaultFormat(kind, teams, Object.fromEntries(counting) as Partial<Format>),
    ...(hasGroups(format) && format.legs > 1 && { shiftedLegs: true }),
    ...(hasGroups(format) && format.rankBy && { rankBy: format.rankBy }),
    ...(hasGroups(format) && format.allCount && { allCount: true }),
    ...(kind === 'swiss' && { limitedRuns: true }),
    ...(knockout && lineOrder === 'national' && { lineOrder }),
    ...(knockout && regionOrder.length > 0 && { regionOrder: regionOrder.map(tidyName) }),
    ...(options.includes('wildcards') && { playoffSeeding: 'record' }),
    ...tidyRoundSettings(format),
  };
}

/**
 * The set-up that makes this tournament again, for a form to edit. Teams come in seed order,
 * and carry a `seed` only where there are play-in pairs, which list order cannot express.
 * A league whose fixtures were listed or changed by hand has them as its `schedule`.
 */
export function setupOf(tournament: Tournament): Setup {
  const { schedule, amendments, journal } = tournament;
  const setup = unscheduledSetupOf(tournament);
  if (!schedule && !changesSchedule(amendments)) return setup;
  const listed = listedScheduleOf(tournament);
  if (listed.length > LIMITS.fixtures) return setup;
  const groups = new Map(
    journal.plan.groups.flatMap(({ section, entrants }) =>
      entrants.map((key) => [key, section.name]),
    ),
  );
  const teams = setup.teams.map((team, place) => {
    const group = groups.get(at(tournament.entrants, place).key);
    return group ? { ...team, group } : team;
  });
  const format = withRoundsRenumbered(tournament);
  return { ...setup, format, teams, schedule: listed, apart: undefined, draw: undefined };
}

/** Where dates make the rounds they are numbered afresh, and what was chosen for each follows it. */
function withRoundsRenumbered({ format, journal: { plan } }: Tournament): Format {
  const { roundSettings } = format;
  if (!roundSettings || !goesByDate(plan)) return format;
  const kept = plan.stages.flatMap(({ rounds }) =>
    rounds.flatMap(({ settingsKey, inBracket }, place) => {
      const setting = roundSettings[settingsKey];
      return setting ? [[inBracket ? settingsKey : `r${place + 1}`, setting] as const] : [];
    }),
  );
  return { ...format, roundSettings: Object.fromEntries(kept) };
}

/** A changed field or format must pass as a new one would: no name twice, and within every limit. */
export function setupFault(tournament: Tournament): string | undefined {
  const schedule = tournament.schedule && listedScheduleOf(tournament);
  return checkSetup({ ...unscheduledSetupOf(tournament), schedule }).faults[0]?.reason;
}

/** `setupOf`, leaving the fixtures to the format. */
export function unscheduledSetupOf(tournament: Tournament): Setup {
  const { name, sport, rules, policy, format, entrants, stations } = tournament;
  const lines = new Set(entrants.map(({ line, region }) => `${line} ${region}`));
  const teams = entrants.map((entrant): Applicant => {
    const { id, name, short, colour, handicaps, style, ratings, region, group, line } = entrant;
    const seed = lines.size < entrants.length ? line : null;
    const team = { id, name, short, colour, handicaps, style, seed, region };
    return { ...team, ...(ratings && { ratings }), ...(group && { group }) };
  });
  const [apart, draw] = [apartOf(tournament), handDrawOf(tournament)];
  return {
    name,
    sport,
    rules,
    policy,
    format,
    teams,
    seeding: 'list',
    stationCount: stations?.count,
    ...(apart.length > 0 && { apart }),
    ...(draw && { draw }),
  };
}
