import type { Applicant } from '../../src-shared/tournament/setup/entrant';
import {
  defaultFormat,
  FORMAT_KINDS,
  HOME_RULE_KINDS,
  LINE_ORDER_KINDS,
  optionsOf,
  RANKING_KINDS,
  TIE_BREAKS,
  type Format,
  type FormatOption,
  type TieBreak,
} from '../../src-shared/tournament/setup/format';
import { hasGroups, withNamedGroups } from '../../src-shared/tournament/setup/groups';
import {
  tablePointsSchema,
  type TablePoints,
} from '../../src-shared/tournament/setup/table-points';
import { oneOf, UsageError, wholeNumber, type Flags } from './flags';

export const TIE_BREAK_IDS = Object.keys(TIE_BREAKS).filter((id) => id !== 'seed') as TieBreak[];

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

/** The flag that sets a part of a set-up, if that is an option of its format. */
export function formatFlagFor(field: string): string | undefined {
  return field in FORMAT_FLAGS ? FORMAT_FLAGS[field as FlaggedOption][0] : undefined;
}

export function formatOf(flags: Flags, teams: readonly Pick<Applicant, 'group'>[]): Format {
  const scheduled = flags.has('--schedule');
  const kind = flags.choice('--format', FORMAT_KINDS) ?? (scheduled ? 'league' : 'knockout');
  if (!hasGroups({ kind })) {
    flags.forbid(
      ['--schedule', '--rank-by', '--all-count'],
      `does not apply to the format ${kind}.`,
    );
  }
  if (scheduled) flags.forbid(['--legs'], 'does not apply to a schedule of your own.');
  const given = Object.entries(FORMAT_FLAGS).filter(([, [flag]]) => flags.has(flag));
  const values = given.map(([option, [flag, read]]) => [option, read(flags, flag)]);
  const chosen: Partial<Format> = Object.fromEntries(values);
  // Where nobody is at home, that goes for the play-offs too, unless they have a rule of their own.
  const playoffs: Partial<Format> = chosen.home === 'neutral' ? { playoffHome: 'neutral' } : {};
  if (scheduled && chosen.home && chosen.home !== 'neutral') {
    throw new UsageError(
      'With --schedule, the schedule says who is Home: --home-rule can only be neutral.',
    );
  }
  const rankBy = flags.choice('--rank-by', RANKING_KINDS);
  const ranking = {
    ...(rankBy && { rankBy }),
    ...(flags.has('--all-count') && { allCount: true }),
  };
  const format = defaultFormat(kind, teams.length, { ...playoffs, ...ranking, ...chosen });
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
