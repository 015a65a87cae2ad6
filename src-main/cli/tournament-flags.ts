import { parse } from 'node:path';
import { freeName, parseName, tidyName } from '../../src-shared/base/name';
import { listed } from '../../src-shared/base/words';
import { teamFromList } from '../../src-shared/files/team-list/listed-team';
import { usesRatings } from '../../src-shared/handicap/policy';
import { createTournament } from '../../src-shared/tournament/edit/create';
import type { Applicant } from '../../src-shared/tournament/setup/entrant';
import { checkSetup, type SetupRemark } from '../../src-shared/tournament/setup/faults';
import {
  defaultFormat,
  FORMAT_KINDS,
  HOME_RULE_KINDS,
  LINE_ORDER_KINDS,
  optionsOf,
  TIE_BREAKS,
  type Format,
  type FormatOption,
  type TieBreak,
} from '../../src-shared/tournament/setup/format';
import { groupNamesOf, hasGroups, withNamedGroups } from '../../src-shared/tournament/setup/groups';
import type { Setup } from '../../src-shared/tournament/setup/setup';
import {
  tablePointsSchema,
  type TablePoints,
} from '../../src-shared/tournament/setup/table-points';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { roundsOf } from '../../src-shared/tournament/view/fixture';
import { UsageError, must, oneOf, wholeNumber, type FlagGroup, type Flags } from './flags';
import { POLICY_FLAGS, policyOf, strengthWarnings } from './policy-flags';
import { ROUND_FLAGS, withRoundFlags } from './round-flags';
import { rulesOf, seedOf, sportOf } from './sport-flags';
import { readTeamFile, STANDARD_INPUT } from './team-file';

const TIE_BREAK_IDS = Object.keys(TIE_BREAKS).filter((id) => id !== 'seed') as TieBreak[];

export const TOURNAMENT_FLAGS: FlagGroup = {
  title: 'The tournament',
  flags: [
    ['--format <ID>', `${listed(FORMAT_KINDS, 'or')} (the first is the default)`],
    ['--name <NAME>', 'its name (default: from the team file)'],
    ['--draw', 'seed by a random draw, not by the list'],
    ...POLICY_FLAGS,
    ['--home-rule <RULE>', `who is Home: ${listed(HOME_RULE_KINDS, 'or')}`],
    ['--rounds <N>', 'rounds of a Swiss'],
    ['--groups <N>', 'groups of a league'],
    ['--legs <N>', 'times round a league goes'],
    ['--table-points <LIST>', 'for a win, a draw and a loss (default 3,1,0 in a game with draws)'],
    ['--tie-breaks <LIST>', `in order, from ${TIE_BREAK_IDS.join(', ')}`],
    ['--advance <N>', 'teams from each table that go on to a knockout or play-offs'],
    ['--wildcards <N>', 'that many more go on: the best of the rest from all groups'],
    ['--playoff-home-rule <RULE>', 'who is Home in that knockout'],
    ['--best-of <N>', 'series of 3, 5 or 7; a list runs from the final back: 7,5,1'],
    ['--third-place', 'the beaten semi-finalists meet'],
    ['--no-reset', 'a double knockout’s grand final is a single match'],
    ['--regions <NAMES>', 'deal a knockout into regions: East,West'],
    ['--region-order <NAMES>', 'which regions meet: the first and second, the third and fourth'],
    ['--line-order <ORDER>', 'standard (the default), or national: 1, 8, 5, 4, 6, 3, 7, 2'],
    ...ROUND_FLAGS,
  ],
};

type FlaggedOption = FormatOption | 'regionOrder' | 'lineOrder';

/** The flag for each option of a format, and how it is read. */
const FORMAT_FLAGS: {
  readonly [O in FlaggedOption]: readonly [
    string,
    (flags: Flags, flag: string) => Format[O] | undefined,
  ];
} = {
  home: ['--home-rule', (flags, flag) => flags.choice(flag, HOME_RULE_KINDS)],
  playoffHome: ['--playoff-home-rule', (flags, flag) => flags.choice(flag, HOME_RULE_KINDS)],
  groups: ['--groups', (flags, flag) => flags.whole(flag)],
  legs: ['--legs', (flags, flag) => flags.whole(flag)],
  rounds: ['--rounds', (flags, flag) => flags.whole(flag)],
  advance: ['--advance', (flags, flag) => flags.whole(flag)],
  wildcards: ['--wildcards', (flags, flag) => flags.whole(flag)],
  points: ['--table-points', tablePointsOf],
  tieBreaks: [
    '--tie-breaks',
    (flags, flag) => flags.list(flag)?.map((id) => oneOf(flag, TIE_BREAK_IDS, id)),
  ],
  bestOf: [
    '--best-of',
    (flags, flag) => flags.list(flag)?.map((length) => wholeNumber(flag, length)),
  ],
  thirdPlace: ['--third-place', () => true],
  reset: ['--no-reset', () => false],
  regions: ['--regions', (flags, flag) => flags.list(flag)],
  regionOrder: ['--region-order', (flags, flag) => flags.list(flag)],
  lineOrder: ['--line-order', (flags, flag) => flags.choice(flag, LINE_ORDER_KINDS)],
};

function tablePointsOf(flags: Flags, flag: string): TablePoints {
  const text = flags.text(flag) ?? '';
  const parts = text.trim().split(/\s*,\s*|(?<=\d)-/);
  const [win, draw, loss] = parts.map((part) => (/^-?\d*\.?\d+$/.test(part) ? Number(part) : NaN));
  const points = tablePointsSchema.safeParse({ win, draw, loss });
  if (points.success && parts.length === 3) return points.data;
  throw new UsageError(
    `${flag} takes three numbers, for a win, a draw and a loss, such as 3,1,0, not “${text}”.`,
  );
}

/** The tournament that a team file and the flags describe, with nothing played. */
export async function tournamentOf(
  path: string,
  flags: Flags,
  warnings: string[],
): Promise<Tournament> {
  const sport = sportOf(flags);
  const seed = seedOf(flags);
  const rules = rulesOf(flags, sport, warnings);
  const policy = policyOf(flags, sport);
  const list = await readTeamFile(path, sport, flags, warnings, usesRatings(policy));
  const format = formatOf(flags, list.teams);
  const teams = list.teams.map((team) => ({
    ...teamFromList(team, String(team.place)),
    region: team.region,
    group: team.group,
    seed: team.seed,
  }));
  const setup: Setup = {
    name: flags.read('--name', (text) => parseName(text, 'tournament')) ?? nameFrom(path),
    sport,
    rules,
    policy,
    format,
    seeding: flags.has('--draw') ? 'random' : 'list',
    teams: underGroupsFlag(teams, format, flags, warnings),
  };
  const { faults, warnings: cautions } = checkSetup(setup);
  const [fault] = faults;
  if (fault) throw new UsageError(explained(fault, setup));
  warnings.push(...strengthWarnings(setup, flags), ...cautions.map(({ reason }) => reason));
  const made = must(createTournament(setup, { id: 'run', seed, now: Date.now() }));
  const tournament = withRoundFlags(made, flags);
  if (flags.has('--home-edge') && roundsOf(tournament).every(({ neutral }) => neutral)) {
    warnings.push('--home-edge makes no difference here: nobody is at home.');
  }
  return tournament;
}

/** A fault, with the flag that caused it or that gets round it. */
function explained({ field, reason }: SetupRemark, setup: Setup): string {
  if (field in FORMAT_FLAGS) return `${FORMAT_FLAGS[field as FlaggedOption][0]}: ${reason}`;
  const teams = setup.teams.map((team) => ({ ...team, group: null }));
  const fromGroups = checkSetup({ ...setup, teams }).faults.length === 0;
  return fromGroups ? `${reason} To leave the list’s groups out, add --column group=none.` : reason;
}

/** `--groups` deals the teams by seed, unless the list names just that many groups itself. */
function underGroupsFlag(
  teams: readonly Applicant[],
  format: Format,
  flags: Flags,
  warnings: string[],
): readonly Applicant[] {
  const named = groupNamesOf(teams).length;
  if (!flags.has('--groups') || !hasGroups(format) || [0, format.groups].includes(named)) {
    return teams;
  }
  warnings.push(`The list’s ${named} groups are not used. To use them, leave out --groups.`);
  return teams.map((team) => ({ ...team, group: null }));
}

/** "spring-cup.csv" holds the "Spring cup". */
function nameFrom(path: string): string {
  const words = tidyName(parse(path).name.replace(/[-_]+/g, ' '));
  if (path === STANDARD_INPUT || /^(|teams|players|list|names|stdin|\d+)$/i.test(words))
    return 'Tournament';
  return freeName(
    words.replace(/^./, (letter) => letter.toUpperCase()),
    new Set(),
  );
}

function formatOf(flags: Flags, teams: readonly Pick<Applicant, 'group'>[]): Format {
  const kind = flags.choice('--format', FORMAT_KINDS) ?? 'knockout';
  const given = Object.entries(FORMAT_FLAGS).filter(([, [flag]]) => flags.has(flag));
  const values = given.map(([option, [flag, read]]) => [option, read(flags, flag)]);
  const chosen: Partial<Format> = Object.fromEntries(values);
  // Where nobody is at home, that goes for the play-offs too, unless they have a rule of their own.
  const playoffs: Partial<Format> = chosen.home === 'neutral' ? { playoffHome: 'neutral' } : {};
  const format = defaultFormat(kind, teams.length, { ...playoffs, ...chosen });
  for (const [option, [flag]] of given) {
    const countsIn = (other: Format): boolean =>
      // Both orders belong wherever regions do.
      optionsOf(other).includes(option.endsWith('Order') ? 'regions' : (option as FormatOption));
    const grouped = flags.has('--groups') ? format : withNamedGroups(format, teams);
    if (countsIn(grouped)) continue;
    let unless = '';
    if (countsIn({ ...grouped, advance: 2 })) unless = ' without play-offs. Add --advance N';
    else if (countsIn({ ...grouped, advance: 2, groups: 2 }))
      unless = ' with one group. Add --groups N';
    throw new UsageError(`${flag} does not apply to the format ${kind}${unless}.`);
  }
  return format;
}
