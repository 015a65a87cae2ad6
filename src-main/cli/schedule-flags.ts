import { nameKey } from '../../src-shared/base/name';
import { listed } from '../../src-shared/base/words';
import { meaningsOf } from '../../src-shared/files/schedule/headings';
import {
  DATE_ORDERS,
  SCHEDULE_FIELDS,
  SCORE_ORDERS,
  SCORE_USES,
  type ScheduleContext,
  type ScheduledTeam,
  type ScheduleField,
  type ScheduleOptions,
  type ScheduleRemedy,
} from '../../src-shared/files/schedule/options';
import { parseScheduleFile } from '../../src-shared/files/schedule/schedule';
import { parseEncoding } from '../../src-shared/files/text/encoding';
import { quoted } from '../../src-shared/files/text/remark';
import type { ListedFixture } from '../../src-shared/tournament/setup/schedule';
import { flagsIn, oneOf, UsageError, type FlagGroup, type Flags } from './flags';
import { filtersOf, halvesOf, typed } from './list-flags';
import { bytesOf, STANDARD_INPUT, tellRemarks } from './team-file';

export const SCHEDULE_FLAGS: FlagGroup = {
  title: 'A schedule of your own',
  flags: [
    [
      '--schedule <FILE>',
      'a league’s fixtures: home, visitor, and optionally round, date, neutral and scores',
    ],
    ['--date-order <ORDER>', 'day-first or month-first, for a date such as 03/04/2031'],
    ['--year <N>', 'the year in which it starts, if its dates have none'],
    [
      '--scores <USE>',
      'checked (the default) against the dice, real to take any, or none to play every match',
    ],
    ['--score-order <ORDER>', 'whose figure starts 2-1: as-named (the default) or home-first'],
    ['--alias <NAME=TEAM>', 'the team that a name in it stands for (repeatable)'],
    ['--skip-unknown', 'leave out the matches of teams that are not in the list'],
    ['--schedule-column <FIELD=HEADING>', 'as --column, such as home=Host (repeatable)'],
    ['--schedule-where <HEADING=VALUE>', 'as --where, such as season=2031 (repeatable)'],
    ['--schedule-encoding <NAME>', 'as --encoding, if it differs from the list’s'],
  ],
};

const FIELDS = Object.keys(SCHEDULE_FIELDS) as ScheduleField[];

/** The fixtures of `--schedule`, if it was given. */
export async function scheduleOf(
  flags: Flags,
  teamFile: string,
  context: Omit<ScheduleContext, 'thisYear'>,
  warnings: string[],
): Promise<readonly ListedFixture[] | undefined> {
  const path = flags.text('--schedule');
  if (path === undefined) {
    flags.forbid(flagsIn([SCHEDULE_FLAGS]), 'needs --schedule FILE.');
    return undefined;
  }
  if (path === STANDARD_INPUT && teamFile === STANDARD_INPUT) {
    throw new UsageError('The team list and --schedule cannot both be standard input.');
  }
  const options = optionsOf(flags, context.teams);
  const thisYear = new Date().getFullYear();
  const list = await parseScheduleFile(await bytesOf(path), { ...context, thisYear }, options);
  const source = path === STANDARD_INPUT ? 'The schedule' : path;
  warnings.push(...tellRemarks(source, list, flagsFor, '--schedule-encoding'));
  return list.fixtures;
}

function optionsOf(flags: Flags, teams: readonly ScheduledTeam[]): ScheduleOptions {
  const year = flags.whole('--year');
  if (year !== undefined && (year < 1000 || year > 9000)) {
    throw new UsageError(`--year must have four digits, such as 2031, not ${year}.`);
  }
  const columns = flags.all('--schedule-column').map((text) => {
    const [field, heading] = halvesOf(
      text,
      '--schedule-column takes FIELD=HEADING, such as home=Host',
    );
    const meant =
      FIELDS.find((each) => each === field) ?? FIELDS.find((each) => meaningsOf(field).has(each));
    return [
      meant ?? oneOf('The field of --schedule-column', FIELDS, field),
      /^(none)?$/i.test(heading) ? null : heading,
    ] as const;
  });
  const aliases = flags.all('--alias').map((text) => {
    const [written, name] = halvesOf(
      text,
      '--alias takes NAME=TEAM, such as "Man Utd=Manchester United"',
    );
    const team = teams.find((each) => nameKey(each.name) === nameKey(name));
    if (!team) throw new UsageError(`--alias: ${quoted(name)} is not in the list of teams.`);
    return [nameKey(written), team.id] as const;
  });
  return {
    encoding:
      flags.read('--schedule-encoding', parseEncoding) ?? flags.read('--encoding', parseEncoding),
    columns: Object.fromEntries(columns),
    where: filtersOf(flags, '--schedule-where', 'season=2031'),
    dateOrder: flags.choice('--date-order', DATE_ORDERS),
    year,
    scores: flags.choice('--scores', SCORE_USES),
    scoreOrder: flags.choice('--score-order', SCORE_ORDERS),
    aliases: new Map(aliases),
    unknownTeams: flags.has('--skip-unknown') ? 'skip' : undefined,
  };
}

/** The flags that would settle a doubt, as a sentence. */
function flagsFor(remedy: ScheduleRemedy): string {
  switch (remedy.kind) {
    case 'column':
      return `To choose, add --schedule-column ${remedy.field}=HEADING.`;
    case 'rows':
      return 'To keep only some rows, add --schedule-where HEADING=VALUE.';
    case 'team':
      return `Add ${typed('--alias', remedy.written, remedy.nearest?.name ?? 'TEAM')}, or --skip-unknown.`;
    case 'date-order':
      return `Add ${listed(
        DATE_ORDERS.map((order) => `--date-order ${order}`),
        'or',
      )}.`;
    case 'year':
      return 'To choose, add --year N.';
    case 'score-order':
      return 'If Home’s figure is first, add --score-order home-first.';
    case 'scores':
      return 'To take it as it is, add --scores real. To play every match, add --scores none.';
  }
}
