import { at, sum } from '../../base/arrays';
import { LIMITS } from '../../base/limits';
import { nameKey, parseName, tidyName } from '../../base/name';
import type { Result } from '../../base/result';
import { counted, formatCount, listed } from '../../base/words';
import { checkPolicy } from '../../handicap/policy';
import { completeSettings } from '../../sports/core/settings';
import type { Sport } from '../../sports/core/sport';
import { ratingSchema } from '../../teams/rating';
import { MOST_REGIONS, regionOrderFault, seedField } from './draw';
import type { Applicant } from './entrant';
import {
  FORMATS,
  hasTables,
  MOST_LEGS,
  mostTeams,
  optionsOf,
  SERIES_LENGTHS,
  wildcardsOf,
  type Format,
  type FormatOption,
} from './format';
import { hasGroups, namedGroups, withNamedGroups, type NamedGroup } from './groups';
import { roundNameFault } from './round-options';
import { idleTeamsWarning, scheduleFault } from './schedule-faults';
import type { Setup } from './setup';
import { pointsFault } from './table-points';
import { stationCountFault } from './station-count';

/** Keeps a league or a Swiss small enough to lay out, save and print. */
const MOST_MATCHES = 100_000;

/** Something to say beside one field of the form. */
export interface SetupRemark {
  readonly field:
    | 'name'
    | 'rules'
    | 'policy'
    | 'teams'
    | 'schedule'
    | 'stationCount'
    | Exclude<keyof Format, 'kind'>;
  readonly reason: string;
  /** The place in `Setup.teams` of the team at fault, if it is one team. */
  readonly team?: number;
  /** The place in `Setup.schedule` of the row at fault, if it is one row. */
  readonly row?: number;
}

export interface SetupVerdict {
  /** Any of these stops the tournament from being created. */
  readonly faults: readonly SetupRemark[];
  readonly warnings: readonly SetupRemark[];
}

export function checkSetup(setup: Setup): SetupVerdict {
  const { sport, format, teams } = setup;
  const faults = refused('name', parseName(setup.name, 'tournament'));
  faults.push(...refused('rules', completeSettings(sport.rules, setup.rules)));
  faults.push(...refused('policy', checkPolicy(sport, setup.policy)));
  if (!sizeFault(format, teams.length)) faults.push(...teamFaults(sport, teams));
  const schedule = hasGroups(format) ? setup.schedule : undefined;
  faults.push(...formatFaults(format, teams, schedule !== undefined));
  const unfit = schedule && scheduleFault(schedule, teams);
  if (unfit) faults.push({ field: 'schedule', ...unfit });
  faults.push(...remarks('stationCount', stationCountFault(setup.stationCount ?? 0)));
  if (faults.length === 0) faults.push(...drawFaults(setup));
  return { faults, warnings: faults.length === 0 ? warningsOf(setup) : [] };
}

/** What stops a format from being laid out for these teams. `own` is for a schedule of one's own. */
export function formatFaults(
  given: Format,
  teams: readonly Applicant[],
  own = false,
): SetupRemark[] {
  const groups = hasGroups(given) ? namedGroups(teams) : [];
  const fieldFault = sizeFault(given, teams.length) ?? groupFault(teams, groups, own);
  if (fieldFault) return remarks('teams', fieldFault);
  const format = withNamedGroups(given, teams);
  const sizes = groups.map(({ members }) => members.length);
  return [
    ...optionsOf(format).flatMap((field) =>
      remarks(field, OPTION_FAULTS[field]?.(format, teams.length, sizes, own)),
    ),
    ...remarks('roundSettings', roundNameFault(format)),
  ];
}

function drawFaults(setup: Setup): SetupRemark[] {
  const entrants = seedField(applicantsOf(setup), setup.format);
  if (!entrants.ok) return remarks('teams', entrants.reason);
  return remarks('regionOrder', regionOrderFault(setup.format, entrants.value));
}

function groupFault(
  teams: readonly Applicant[],
  groups: readonly NamedGroup[],
  own: boolean,
): string | null {
  if (groups.length === 0) return null;
  const lacking = teams.find(({ group }) => tidyName(group ?? '') === '');
  if (lacking) return `“${lacking.name}” has no group; give one to every team or to none.`;
  for (const { name, members } of groups) {
    const team = at(members, 0).name;
    const parsed = parseName(name, 'group');
    if (!parsed.ok) return `The group of “${team}”: ${parsed.reason}`;
    if (members.length < 2 && !own)
      return `“${team}” is alone in ${name}; a group needs at least 2 teams.`;
    if (members.length > mostInGroup(own)) {
      return `${name} has ${counted(members.length, 'team')}; the most is ${formatCount(mostInGroup(own))}.`;
    }
  }
  return null;
}

/** A table can be larger where not everyone plays everyone. */
export function mostInGroup(ownSchedule: boolean): number {
  return ownSchedule ? LIMITS.swissTeams : LIMITS.groupTeams;
}

/** A random draw takes no notice of the seeds given. */
export function applicantsOf({ teams, seeding }: Setup): readonly Applicant[] {
  return seeding === 'random' ? teams.map((team) => ({ ...team, seed: null })) : teams;
}

function remarks(field: SetupRemark['field'], reason: string | null | undefined): SetupRemark[] {
  return reason ? [{ field, reason }] : [];
}

function refused(field: SetupRemark['field'], result: Result<unknown>): SetupRemark[] {
  return result.ok ? [] : [{ field, reason: result.reason }];
}

function sizeFault({ kind }: Format, teams: number): string | null {
  if (teams < 2) return `A tournament needs at least 2 teams, and this has ${teams || 'none'}.`;
  if (teams <= mostTeams(kind)) return null;
  const most = counted(mostTeams(kind), 'team');
  return `${FORMATS[kind].label} takes at most ${most}, and this has ${formatCount(teams)}.`;
}

function teamFaults(sport: Sport, teams: readonly Applicant[]): SetupRemark[] {
  const names = new Set<string>();
  const ids = new Set<string>();
  const faultOf = ({ id, name, seed, region, handicaps, ratings }: Applicant): string | null => {
    const parsed = parseName(name, 'team', names);
    if (!parsed.ok) return parsed.reason;
    names.add(parsed.value.toLowerCase());
    if (ids.has(id)) return `“${name}” is entered twice.`;
    ids.add(id);
    if (typeof seed === 'number' && !within(seed, 1, Infinity)) {
      return `The seed of “${name}” must be a whole number from 1, not ${seed}.`;
    }
    const place = region?.trim() ? parseName(region, 'region') : null;
    if (place && !place.ok) return `The region of “${name}”: ${place.reason}`;
    const rating = ratings?.[sport.id];
    if (rating !== undefined && !ratingSchema.safeParse(rating).success) {
      return `The rating of “${name}” must be a number or 1 to 5 stars.`;
    }
    const own = handicaps[sport.id] && completeSettings(sport.handicap, handicaps[sport.id]);
    return own && !own.ok ? `The handicap of “${name}”: ${own.reason}` : null;
  };
  return teams.flatMap((applicant, team): SetupRemark[] => {
    const reason = faultOf(applicant);
    return reason ? [{ field: 'teams', reason, team }] : [];
  });
}

function within(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function tooMany(matches: number): string | null {
  if (matches <= MOST_MATCHES) return null;
  return `That makes ${formatCount(matches)} matches; the most is ${formatCount(MOST_MATCHES)}.`;
}

function tablesIn({ kind, groups }: Format): number {
  return kind === 'swiss' ? 1 : groups;
}

/** `sizes` holds the size of each group that the teams name, and is empty if they name none. */
type OptionFault = (
  format: Format,
  teams: number,
  sizes: readonly number[],
  own: boolean,
) => string | null;

const OPTION_FAULTS: Partial<Record<FormatOption, OptionFault>> = {
  groups({ groups, legs }, teams, sizes, own) {
    if (sizes.length > 0) return null;
    const most = Math.floor(teams / 2);
    if (!within(groups, 1, Infinity)) return `There must be at least 1 group, not ${groups}.`;
    if (groups > most) {
      return `A group needs at least 2 teams, so ${teams} teams make at most ${counted(most, 'group')}, not ${groups}.`;
    }
    const largest = Math.ceil(teams / groups);
    if (largest > mostInGroup(own)) {
      const least = Math.ceil(teams / mostInGroup(own));
      return `A league group holds at most ${counted(mostInGroup(own), 'team')}, so ${counted(teams, 'team')} need at least ${least} groups.`;
    }
    const size = Math.floor(teams / groups);
    const leg = (groups * size * (size - 1)) / 2 + (teams % groups) * size;
    return !own && within(legs, 1, MOST_LEGS) ? tooMany(leg * legs) : null;
  },
  legs({ legs }, _, sizes, own) {
    if (own) return null;
    return within(legs, 1, MOST_LEGS)
      ? tooMany(legs * sum(sizes.map((size) => (size * (size - 1)) / 2)))
      : `A league goes 1 to ${MOST_LEGS} times round, not ${legs}.`;
  },
  rounds({ rounds }, teams) {
    if (!within(rounds, 1, Infinity)) return `There must be at least 1 round, not ${rounds}.`;
    if (rounds < teams) return tooMany(rounds * Math.floor(teams / 2));
    return `Each team has only ${counted(teams - 1, 'opponent')}, so there can be at most ${counted(teams - 1, 'round')}, not ${rounds}.`;
  },
  points: ({ points }) => (points ? pointsFault(points) : null),
  tieBreaks({ kind, tieBreaks }) {
    if (new Set(tieBreaks).size < tieBreaks.length) return 'A tie-break is listed twice.';
    return kind !== 'swiss' && tieBreaks.includes('buchholz') ? 'Buchholz is for Swiss.' : null;
  },
  advance(format, teams, sizes) {
    const { kind, advance } = format;
    const tables = tablesIn(format);
    const least = kind === 'groups-knockout' ? 1 : 0;
    if (!within(advance, least, Infinity)) {
      return `The number of teams that go on must be a whole number from ${least}, not ${advance}.`;
    }
    if (sizes.length === 0 && !within(tables, 1, teams / 2)) return null;
    const smallest = Math.min(Math.floor(teams / tables), ...sizes);
    if (advance > smallest) {
      const holder = tables === 1 ? 'there are' : 'the smallest group has';
      return `${advance} teams cannot go on: ${holder} only ${smallest}.`;
    }
    return advance * tables === 1 ? 'A knockout needs at least 2 teams to go on.' : null;
  },
  wildcards({ wildcards = 0, advance, groups }, teams) {
    if (!within(wildcards, 0, Infinity)) {
      return `The number of wildcards must be a whole number from 0, not ${wildcards}.`;
    }
    const rest = teams - advance * groups;
    if (wildcards === 0 || wildcards <= rest || rest < 0) return null;
    return `${advance * groups} of the ${teams} teams go on already, so there can be at most ${counted(rest, 'wildcard')}, not ${wildcards}.`;
  },
  bestOf({ bestOf }) {
    const wrong = bestOf.find((length) => !SERIES_LENGTHS.includes(length));
    if (wrong === undefined) return null;
    return `A series is the best of ${listed(SERIES_LENGTHS, 'or')}, not ${wrong}.`;
  },
  regions({ regions }, teams) {
    if (regions.length === 1) return 'Name at least 2 regions, or none.';
    const most = Math.min(MOST_REGIONS, teams);
    if (regions.length > most)
      return `There can be at most ${most} regions, not ${regions.length}.`;
    const taken = new Set<string>();
    for (const region of regions) {
      const name = parseName(region, 'region', taken);
      if (!name.ok) return name.reason;
      taken.add(nameKey(region));
    }
    return null;
  },
};

function warningsOf({ format: given, teams, schedule }: Setup): SetupRemark[] {
  const format = withNamedGroups(given, teams);
  const warnings: SetupRemark[] = [];
  const warn = (field: SetupRemark['field'], reason: string): void => {
    warnings.push({ field, reason });
  };
  const { kind, rounds, advance } = format;
  // While half its opponents are still new to every team, a pairing without a rematch exists.
  if (kind === 'swiss' && rounds > Math.ceil(teams.length / 2) && teams.length > 4) {
    warn(
      'rounds',
      `With ${rounds} rounds for ${teams.length} teams, late rounds may need a rematch. A league would avoid that.`,
    );
  }
  if (kind === 'swiss' && advance === 0 && 2 ** rounds < teams.length) {
    warn('rounds', `After only ${counted(rounds, 'round')}, several teams may still be unbeaten.`);
  }
  if (kind === 'league' && format.groups > 1 && advance === 0) {
    warn('advance', 'With no play-offs, the group winner with the best record is the champion.');
  }
  const inBracket = hasTables(format)
    ? advance * tablesIn(format) + wildcardsOf(format)
    : teams.length;
  if (optionsOf(format).includes('thirdPlace') && format.thirdPlace && inBracket < 4) {
    warn('thirdPlace', 'A third-place match needs 4 teams in the knockout, so there is none.');
  }
  if (kind !== 'knockout' && teams.some((team) => team.region)) {
    warn('teams', 'Regions count only in a knockout, and are left out here.');
  }
  if (!hasGroups(format) && teams.some((team) => team.group)) {
    warn('teams', 'Groups count only in a league or before a knockout, and are left out here.');
  }
  if (schedule && !hasGroups(format)) {
    warn('schedule', 'A schedule counts only in a league or groups, and is left out here.');
  }
  const idle = schedule && hasGroups(format) && idleTeamsWarning(schedule, teams);
  if (idle) warn('schedule', idle);
  return warnings;
}
