import { parse } from 'node:path';
import { teamFromList } from '../../src-shared/files/listed-team';
import type { TeamList } from '../../src-shared/files/team-list';
import {
  defaultPolicy,
  POLICY_KINDS,
  type Policy,
  type PolicyKind,
} from '../../src-shared/handicap/policy';
import { freeName, parseName, tidyName } from '../../src-shared/library/name';

import { perSide } from '../../src-shared/side';
import type { Sport } from '../../src-shared/sports/sport';
import { checkSetup } from '../../src-shared/tournament/faults';
import {
  defaultFormat,
  FORMAT_KINDS,
  HOME_RULE_KINDS,
  optionsOf,
  TIE_BREAKS,
  type Format,
  type FormatOption,
  type TieBreak,
} from '../../src-shared/tournament/format';
import { createTournament, type Setup } from '../../src-shared/tournament/setup';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { listed } from '../../src-shared/words';
import { flagsIn, Mistake, must, oneOf, wholeNumber, type FlagGroup, type Flags } from './flags';
import { SIDE_HANDICAP_FLAGS } from './position';
import { rulesOf, seedOf, settingFlags, settingsOf, sportOf } from './sport-flags';
import { readTeamFile, STANDARD_INPUT } from './team-file';

const POLICY_IDS = Object.keys(POLICY_KINDS) as PolicyKind[];
const TIE_BREAK_IDS = Object.keys(TIE_BREAKS).filter((id) => id !== 'seed') as TieBreak[];

export const TOURNAMENT_FLAGS: FlagGroup = {
  title: 'The tournament',
  flags: [
    ['--format <ID>', `${listed(FORMAT_KINDS, 'or')} (the first is the default)`],
    ['--name <NAME>', 'its name (default: from the team file)'],
    ['--draw', 'seed by a random draw, not by the list'],
    ['--handicap <POLICY>', `${listed(POLICY_IDS, 'or')} (default: the sport’s)`],
    ['--upset-rate <PERCENT>', 'what --handicap graded aims at'],
    ['--home-rule <RULE>', `who is Home: ${listed(HOME_RULE_KINDS, 'or')}`],
    ['--rounds <N>', 'rounds of a Swiss'],
    ['--groups <N>', 'groups of a league'],
    ['--legs <N>', 'times round a league goes'],
    ['--tie-breaks <LIST>', `in order, from ${TIE_BREAK_IDS.join(', ')}`],
    ['--advance <N>', 'teams from each table that go on to a knockout or play-offs'],
    ['--playoff-home-rule <RULE>', 'who is Home in that knockout'],
    ['--best-of <N>', 'series of 3, 5 or 7; a list runs from the final back: 7,5,1'],
    ['--third-place', 'the beaten semi-finalists meet'],
    ['--no-reset', 'a double knockout’s grand final is a single match'],
    ['--regions <NAMES>', 'deal a knockout into regions: East,West'],
  ],
};

export const EVEN_HANDICAP_FLAGS: FlagGroup = {
  title: 'Handicap for everyone, with --handicap even',
  flags: settingFlags('handicap', ['']),
};

/** The flag for each option of a format, and how it is read. */
const FORMAT_FLAGS: {
  readonly [O in FormatOption]: readonly [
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
};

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
  const list = await readTeamFile(path, sport, warnings);
  warnings.push(...unusedHandicaps(list, sport, policy));
  const setup: Setup = {
    name: flags.read('--name', (text) => parseName(text, 'tournament')) ?? nameFrom(path),
    sport: sport.id,
    rules,
    policy,
    format: formatOf(flags, list.teams.length),
    seeding: flags.has('--draw') ? 'random' : 'list',
    teams: list.teams.map((team) => ({
      ...teamFromList(team, String(team.place)),
      region: team.region,
      seed: list.seeding === 'overall' && team.seed !== null ? team.place : team.seed,
    })),
  };
  const { faults, warnings: cautions } = checkSetup(setup);
  const [fault] = faults;
  if (fault) {
    const flag = fault.field in FORMAT_FLAGS && FORMAT_FLAGS[fault.field as FormatOption][0];
    throw new Mistake(flag ? `${flag}: ${fault.reason}` : fault.reason);
  }
  warnings.push(...cautions.map(({ reason }) => reason));
  return must(createTournament(setup, { id: 'run', seed, now: Date.now() }));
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

function formatOf(flags: Flags, teams: number): Format {
  const kind = flags.choice('--format', FORMAT_KINDS) ?? 'knockout';
  const given = Object.entries(FORMAT_FLAGS).filter(([, [flag]]) => flags.has(flag));
  const values = given.map(([option, [flag, read]]) => [option, read(flags, flag)]);
  const format = defaultFormat(kind, teams, Object.fromEntries(values) as Partial<Format>);
  for (const [option, [flag]] of given) {
    const countsIn = (other: Format): boolean => optionsOf(other).includes(option as FormatOption);
    if (countsIn(format)) continue;
    const unless = countsIn({ ...format, advance: 2 }) ? ' without play-offs. Add --advance N' : '';
    throw new Mistake(`${flag} does not apply to the format ${kind}${unless}.`);
  }
  return format;
}

/** The flags that only one policy takes. Giving one chooses that policy. */
const POLICY_FLAGS: readonly (readonly [PolicyKind, readonly string[]])[] = [
  ['home', flagsIn([SIDE_HANDICAP_FLAGS])],
  ['even', flagsIn([EVEN_HANDICAP_FLAGS])],
  ['graded', ['--upset-rate']],
];

function policyOf(flags: Flags, sport: Sport): Policy {
  const implied = POLICY_FLAGS.find(([, own]) => flags.among(own).length > 0)?.[0];
  const policy = defaultPolicy(sport, flags.choice('--handicap', POLICY_IDS) ?? implied);
  for (const [kind, own] of POLICY_FLAGS) {
    if (kind !== policy.kind) flags.forbid(own, `goes only with --handicap ${kind}.`);
  }
  if (policy.kind === 'home') {
    const handicaps = perSide((side) => ({
      ...policy.handicaps[side],
      ...settingsOf(flags, sport, 'handicap', `${side}-`),
    }));
    return { ...policy, handicaps };
  }
  if (policy.kind === 'even') {
    return {
      ...policy,
      handicap: { ...policy.handicap, ...settingsOf(flags, sport, 'handicap', '') },
    };
  }
  const percent = flags.text('--upset-rate')?.replace(/%$/, '');
  if (percent === undefined) return policy;
  return { kind: 'graded', upsetRate: wholeNumber('--upset-rate', percent) / 100 };
}

function unusedHandicaps({ teams }: TeamList, sport: Sport, policy: Policy): string[] {
  const sports = new Set(teams.flatMap(({ handicaps }) => Object.keys(handicaps)));
  const goesByTeam = policy.kind === 'team' || policy.kind === 'team-and-home';
  if (sports.has(sport.id)) {
    return goesByTeam
      ? []
      : ['The teams’ own handicaps are not used. To use them, add --handicap team.'];
  }
  if (sports.size > 0)
    return [`The list has handicaps only for ${listed([...sports])}, not for ${sport.id}.`];
  return goesByTeam ? ['The list gives no handicaps, so every team has the default.'] : [];
}
