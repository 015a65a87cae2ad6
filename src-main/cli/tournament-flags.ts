import { parse } from 'node:path';
import { freeName, parseName, tidyName } from '../../src-shared/base/name';
import { listed } from '../../src-shared/base/words';
import { teamFromList } from '../../src-shared/files/team-list/listed-team';
import type { TeamList } from '../../src-shared/files/team-list/team-list';
import { quoted } from '../../src-shared/files/text/remark';
import { usesRatings } from '../../src-shared/handicap/policy';
import type { Edit } from '../../src-shared/tournament/edit/edit';
import { createWithResults } from '../../src-shared/tournament/edit/listed-results';
import type { Applicant } from '../../src-shared/tournament/setup/entrant';
import { checkSetup, type SetupRemark } from '../../src-shared/tournament/setup/faults';
import {
  FORMAT_KINDS,
  HOME_RULE_KINDS,
  type Format,
} from '../../src-shared/tournament/setup/format';
import { groupNamesOf, hasGroups } from '../../src-shared/tournament/setup/groups';
import type { Setup } from '../../src-shared/tournament/setup/setup';
import { roundsOf } from '../../src-shared/tournament/view/fixture';
import { UsageError, type FlagGroup, type Flags } from './flags';
import { formatFlagFor, formatOf, TIE_BREAK_IDS } from './format-flags';
import { POLICY_FLAGS, policyOf, strengthWarnings } from './policy-flags';
import { ROUND_FLAGS, withRoundFlags } from './round-flags';
import { scheduleOf } from './schedule-flags';
import { rulesOf, seedOf, sportOf } from './sport-flags';
import { readTeamFile, STANDARD_INPUT } from './team-file';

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
    [
      '--rank-by <WHAT>',
      'total or share (default: share, if teams play unequal numbers of matches)',
    ],
    ['--all-count', 'matches between groups count for places in them'],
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

/** The tournament that a team file and the flags describe, with only the results of its schedule. */
export async function tournamentOf(
  path: string,
  flags: Flags,
  warnings: string[],
): Promise<Pick<Edit, 'tournament' | 'matches'>> {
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
  const schedule = await scheduleOf(flags, path, { teams, sport, rules }, warnings);
  const asked: Setup = {
    name: flags.read('--name', (text) => parseName(text, 'tournament')) ?? nameFrom(path),
    sport,
    rules,
    policy,
    format,
    seeding: flags.has('--draw') ? 'random' : 'list',
    teams: underGroupsFlag(teams, format, flags, warnings),
    ...(schedule && { schedule }),
  };
  const setup = withUsableGroups(asked, list, flags, warnings);
  const { faults, warnings: cautions } = checkSetup(setup);
  const [fault] = faults;
  if (fault) throw new UsageError(explained(fault, setup));
  warnings.push(...strengthWarnings(setup, flags), ...cautions.map(({ reason }) => reason));
  const origin = { id: 'run', seed, now: Date.now() };
  const made = createWithResults(setup, origin);
  if (!made.ok) {
    const fromScores = schedule && flags.text('--scores') !== 'real';
    throw new UsageError(
      made.reason + (fromScores ? ' To take it as it is, add --scores real.' : ''),
    );
  }
  const tournament = withRoundFlags(made.value.tournament, flags);
  if (flags.has('--home-edge') && roundsOf(tournament).every(({ neutral }) => neutral)) {
    warnings.push('--home-edge makes no difference here: nobody is at home.');
  }
  return { tournament, matches: made.value.matches };
}

/** A fault, with the flag that caused it or that gets round it. */
function explained({ field, reason }: SetupRemark, setup: Setup): string {
  const flag = formatFlagFor(field);
  if (flag) return `${flag}: ${reason}`;
  const teams = setup.teams.map((team) => ({ ...team, group: null }));
  const fromGroups = checkSetup({ ...setup, teams }).faults.length === 0;
  return fromGroups ? `${reason} To leave the list’s groups out, add --column group=none.` : reason;
}

/** A national field lists each team's conference, and those seldom make groups that can be played. */
function withUsableGroups(
  setup: Setup,
  { table }: TeamList,
  flags: Flags,
  warnings: string[],
): Setup {
  const heading =
    table?.headings[table.columns.findIndex((column) => column?.kind === 'group')] ?? '';
  const [fault] = /conf|div/i.test(heading) && !setup.schedule ? checkSetup(setup).faults : [];
  const dealt = { ...setup, teams: setup.teams.map((team) => ({ ...team, group: null })) };
  const chosen = flags.all('--column').some((text) => /^\s*group\s*=/i.test(text));
  if (!fault || chosen || checkSetup(dealt).faults.length > 0) return setup;
  warnings.push(`${quoted(heading)} is not used for the groups. ${fault.reason}`);
  return dealt;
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
