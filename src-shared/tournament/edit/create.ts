import { tidyName } from '../../base/name';
import { ok, refuse, unwrap, type Result } from '../../base/result';
import { deriveSeed, shuffled } from '../../dice/seeded';
import { withDistinctShortNames } from '../../teams/short-name';
import { layOut } from '../layout/lay-out';
import { Journal } from '../play/journal';
import { seedField } from '../setup/draw';
import type { Applicant } from '../setup/entrant';
import { applicantsOf, checkSetup } from '../setup/faults';
import { defaultFormat, optionsOf, type Format } from '../setup/format';
import { hasGroups, withNamedGroups } from '../setup/groups';
import { tidyRoundSettings } from '../setup/round-options';
import type { Setup } from '../setup/setup';
import { USUAL_POINTS } from '../setup/table-points';
import { withStationsFilled, type Tournament } from '../tournament';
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
  const entrants = withDistinctShortNames(unwrap(seedField(drawn, setup.format)));
  const format = tidyFormat(withNamedGroups(withPoints(setup), entrants), entrants.length);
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
    journal: Journal.start(layOut(format, entrants, setup.sport), seed),
    copyOf: null,
    createdAt: now,
    updatedAt: now,
    ...(count && { stations: { count, calls: [] } }),
  };
  const made = withApart(withHandDraw(plain, setup.draw), setup.apart ?? []);
  return made.ok ? ok(withStationsFilled(made.value)) : made;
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
 */
export function setupOf(tournament: Tournament): Setup {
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
