import { deriveSeed, shuffled } from '../dice/seeded';
import { defaultPolicy, type Policy } from '../handicap/policy';
import { tidyName } from '../library/name';
import { ok, refuse, unwrap, type Result } from '../result';
import { sportById } from '../sports/list';
import type { Settings } from '../sports/settings';
import type { Sport } from '../sports/sport';
import { seedField } from './draw';
import { makeTeams, type Applicant } from './entrant';
import { applicantsOf, checkSetup } from './faults';
import { defaultFormat, optionsOf, type Format } from './format';
import { appended } from './play/open';
import type { Tournament } from './tournament';
import { entrantsOf } from './view/progress';

export type Seeding = 'list' | 'random';

/** What an organiser asks for, unchecked. `checkSetup` in `faults.ts` says what is wrong with it. */
export interface Setup {
  readonly name: string;
  readonly sport: string;
  /** Settings left out take the sport's default. */
  readonly rules: Settings;
  readonly policy: Policy;
  readonly format: Format;
  readonly teams: readonly Applicant[];
  readonly seeding: Seeding;
}

/** What pure code cannot make up for itself. */
export interface Origin {
  readonly id: string;
  readonly seed: number;
  readonly now: number;
}

/** A knockout under the sport's own rules and handicaps, with any part replaced. */
export function defaultSetup(sport: Sport, given: Partial<Setup> = {}): Setup {
  return {
    name: 'Tournament',
    sport: sport.id,
    rules: sport.rules.defaults,
    policy: defaultPolicy(sport),
    format: defaultFormat('knockout', given.teams?.length ?? 0),
    teams: [],
    seeding: 'list',
    ...given,
  };
}

/** Refuses with the first fault. It is quick enough to call for a live preview. */
export function createTournament(setup: Setup, { id, seed, now }: Origin): Result<Tournament> {
  const [fault] = checkSetup(setup).faults;
  if (fault) return refuse(fault.reason);
  const listed = applicantsOf(setup);
  const drawn = setup.seeding === 'random' ? shuffled(listed, deriveSeed(seed, 'draw')) : listed;
  const { teams, draw } = unwrap(seedField(drawn, setup.format));
  const tournament: Tournament = {
    id,
    name: tidyName(setup.name),
    sport: setup.sport,
    seed,
    rules: { ...sportById(setup.sport).rules.defaults, ...setup.rules },
    policy: setup.policy,
    format: tidyFormat(setup.format, teams.length),
    teams: makeTeams(teams.map((team) => ({ ...team, name: tidyName(team.name) }))),
    draw,
    journal: '',
    createdAt: now,
    updatedAt: now,
  };
  return ok(appended(tournament, [], now));
}

/** Options that do not count were not checked, so they are stored as their defaults. */
function tidyFormat(format: Format, teams: number): Format {
  const tidy = { ...format, regions: format.regions.map(tidyName) };
  const counting = optionsOf(format).map((option) => [option, tidy[option]]);
  return defaultFormat(format.kind, teams, Object.fromEntries(counting) as Partial<Format>);
}

/**
 * The set-up that makes this tournament again, for a form to edit. Teams come in seed order,
 * and carry a `seed` only where there are play-in pairs, which list order cannot express.
 */
export function setupOf(tournament: Tournament): Setup {
  const { name, sport, rules, policy, format } = tournament;
  const entrants = entrantsOf(tournament);
  const lines = new Set(entrants.map(({ line, region }) => `${line} ${region}`));
  const teams = entrants.map(({ line, ...team }) => ({
    ...team,
    seed: lines.size < entrants.length ? line : null,
  }));
  return { name, sport, rules, policy, format, teams, seeding: 'list' };
}
