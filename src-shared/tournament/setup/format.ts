import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { nameSchema } from '../../base/name';
import { counted } from '../../base/words';
import { tablePointsSchema, type TablePoints } from './table-points';

export const FORMAT_KINDS = [
  'knockout',
  'double-knockout',
  'league',
  'swiss',
  'groups-knockout',
] as const;
export type FormatKind = (typeof FORMAT_KINDS)[number];

export const HOME_RULE_KINDS = ['higher-seed', 'balanced', 'toss', 'neutral'] as const;
export type HomeRule = (typeof HOME_RULE_KINDS)[number];

export const LINE_ORDER_KINDS = ['standard', 'national'] as const;
export type LineOrder = (typeof LINE_ORDER_KINDS)[number];

const TIE_BREAK_KINDS = [
  'head-to-head',
  'head-to-head-difference',
  'head-to-head-scored',
  'difference',
  'scored',
  'buchholz',
] as const;
export type TieBreak = (typeof TIE_BREAK_KINDS)[number];

export const RANKING_KINDS = ['total', 'share'] as const;
export type RankBy = (typeof RANKING_KINDS)[number];

export const SERIES_LENGTHS: readonly number[] = [1, 3, 5, 7];
export const MOST_LEGS = 4;

/** What is chosen for one round, in place of its usual name or of its stage's home rule. */
export interface RoundSetting {
  readonly name?: string;
  readonly neutral?: boolean;
}

/** One flat shape for every format. `optionsOf` says which fields count; the rest are ignored. */
export interface Format {
  readonly kind: FormatKind;
  /** Who is Home in the first stage. */
  readonly home: HomeRule;
  readonly groups: number;
  /** How many times round a league goes. */
  readonly legs: number;
  /** Whether later legs start a round further on. Tournaments from format 1 repeat the first. */
  readonly shiftedLegs?: true;
  /** Swiss rounds. */
  readonly rounds: number;
  /** Whether a Swiss limits runs at home and away. Tournaments from format 1 only balance them. */
  readonly limitedRuns?: true;
  /** Without them a table ranks by wins. A new tournament of a game with draws always has them. */
  readonly points?: TablePoints;
  /**
   * Whether a league ranks by wins or points in all, or by the share won of those played for.
   * Without it, that is by share if the teams of a table have unequal numbers of matches.
   */
  readonly rankBy?: RankBy;
  /** Whether matches between groups count for places in them. Otherwise only those within do. */
  readonly allCount?: boolean;
  /** Applied in this order to teams that are level. The seed settles whatever is left. */
  readonly tieBreaks: readonly TieBreak[];
  /** How many of each table go on to a knockout; 0 for none. */
  readonly advance: number;
  /** How many more go on from several groups: the best of the rest. */
  readonly wildcards?: number;
  /** Release 1 seeded the teams from several groups by their letters, and left this out. */
  readonly playoffSeeding?: 'record';
  /** Who is Home in that knockout, where the higher seed is the one placed higher in its table. */
  readonly playoffHome: HomeRule;
  /**
   * Series lengths from the final backwards; the last holds for every earlier round.
   * `[3]` makes all rounds best of three, and `[7, 5, 1]` only the final and semi-finals series.
   */
  readonly bestOf: readonly number[];
  readonly thirdPlace: boolean;
  /** Whether the grand final is played again if the unbeaten team loses it. */
  readonly reset: boolean;
  /** Regions to deal the teams into by seed. Ignored when the teams name their own. */
  readonly regions: readonly string[];
  /** How a knockout's seeds run down the page. The same teams meet in either order. */
  readonly lineOrder?: LineOrder;
  /**
   * Every region of a knockout, from the top: the first meets the second, and the third the fourth.
   * Without it, the regions are seeded by their best teams.
   */
  readonly regionOrder?: readonly string[];
  /** By `Round.settingsKey`. Write it with `withRoundSetting`. */
  readonly roundSettings?: Readonly<Record<string, RoundSetting>>;
}

/** The options that a form shows one under another. */
export type FormatOption = Exclude<
  keyof Format,
  | 'kind'
  | 'playoffSeeding'
  | 'shiftedLegs'
  | 'limitedRuns'
  | 'rankBy'
  | 'allCount'
  | 'lineOrder'
  | 'regionOrder'
  | 'roundSettings'
>;

/** The part of a format that names its rounds and says where they are played. */
export type RoundOptions = Pick<Format, 'home' | 'playoffHome' | 'roundSettings'>;

const roundSettingsSchema = z.record(
  z.string().regex(/^[a-z]{1,2}\d{0,4}$/),
  z.object({ name: nameSchema.optional(), neutral: z.boolean().optional() }),
);

export const roundOptionsSchema: z.ZodType<RoundOptions> = z.object({
  home: z.enum(HOME_RULE_KINDS),
  playoffHome: z.enum(HOME_RULE_KINDS),
  roundSettings: roundSettingsSchema.optional(),
});

export const formatSchema: z.ZodType<Format> = z.object({
  kind: z.enum(FORMAT_KINDS),
  home: z.enum(HOME_RULE_KINDS),
  groups: z.int(),
  legs: z.int(),
  shiftedLegs: z.literal(true).optional(),
  rounds: z.int(),
  limitedRuns: z.literal(true).optional(),
  tieBreaks: z.array(z.enum(TIE_BREAK_KINDS)),
  points: tablePointsSchema.optional(),
  rankBy: z.enum(RANKING_KINDS).optional(),
  allCount: z.boolean().optional(),
  advance: z.int(),
  wildcards: z.int().optional(),
  playoffSeeding: z.literal('record').optional(),
  playoffHome: z.enum(HOME_RULE_KINDS),
  bestOf: z.array(z.int()),
  thirdPlace: z.boolean(),
  reset: z.boolean(),
  regions: z.array(nameSchema),
  lineOrder: z.enum(LINE_ORDER_KINDS).optional(),
  regionOrder: z.array(nameSchema).optional(),
  roundSettings: roundSettingsSchema.optional(),
});

interface Described {
  readonly label: string;
  readonly hint: string;
}

export const FORMATS: Readonly<Record<FormatKind, Described>> = {
  knockout: { label: 'Knockout', hint: 'Lose once and you are out.' },
  'double-knockout': { label: 'Double knockout', hint: 'Everyone gets a second life.' },
  league: { label: 'League', hint: 'Everyone plays everyone.' },
  swiss: { label: 'Swiss', hint: 'Nobody goes out, and teams with like records meet.' },
  'groups-knockout': {
    label: 'Groups and knockout',
    hint: 'Small leagues, whose best teams go on to a knockout.',
  },
};

export const HOME_RULES: Readonly<Record<HomeRule, Described>> = {
  'higher-seed': { label: 'Higher seed', hint: 'The higher seed is always at home.' },
  balanced: { label: 'Balanced', hint: 'Everyone is Home about as often as not.' },
  toss: { label: 'Coin toss', hint: 'A coin decides for each match.' },
  neutral: { label: 'Neutral', hint: 'Nobody is at home, so nobody has a home edge.' },
};

export const LINE_ORDERS: Readonly<Record<LineOrder, Described>> = {
  standard: { label: 'Standard', hint: 'Seeds run 1, 8, 4, 5, 2, 7, 3, 6 down the page.' },
  national: { label: 'National', hint: 'Seeds run 1, 8, 5, 4, 6, 3, 7, 2 down the page.' },
};

export const RANKINGS: Readonly<Record<RankBy, Described>> = {
  total: { label: 'Total', hint: 'The most wins, or points.' },
  share: { label: 'Share', hint: 'The best share of wins, or of the points played for.' },
};

export const TIE_BREAKS: Readonly<Record<TieBreak | 'seed', Described>> = {
  'head-to-head': { label: 'Head-to-head', hint: 'The record among the tied teams.' },
  'head-to-head-difference': {
    label: 'Head-to-head difference',
    hint: 'Among the tied teams only.',
  },
  'head-to-head-scored': { label: 'Head-to-head scored', hint: 'Among the tied teams only.' },
  difference: { label: 'Difference', hint: 'Scored, less conceded.' },
  scored: { label: 'Scored', hint: 'The most scored in all, or the least if low wins.' },
  buchholz: { label: 'Buchholz', hint: 'The wins or points of the opponents met, added up.' },
  seed: { label: 'Seed', hint: 'The higher seed, when nothing else separates them.' },
};

export const FORMAT_OPTIONS: Readonly<Record<FormatOption, Described>> = {
  home: { label: 'Who is Home', hint: 'Sides can be swapped before any match.' },
  groups: { label: 'Groups', hint: 'Teams are dealt into them by seed, back and forth.' },
  legs: { label: 'Times round', hint: 'Each further leg swaps Home and Visitors.' },
  rounds: { label: 'Rounds', hint: 'Each is paired when the one before is over.' },
  points: { label: 'Points', hint: 'For a win, a draw and a loss.' },
  tieBreaks: { label: 'Tie-breaks', hint: 'Applied in order to teams that are level.' },
  advance: { label: 'Teams that go on', hint: 'From each table into the knockout.' },
  wildcards: { label: 'Wildcards', hint: 'This many more go on: the best of the rest.' },
  playoffHome: { label: 'Home in the knockout', hint: 'Seeds there follow the tables.' },
  bestOf: { label: 'Series', hint: 'Home court goes 1-1-1, 2-2-1 or 2-2-1-1-1.' },
  thirdPlace: { label: 'Third-place match', hint: 'The beaten semi-finalists meet.' },
  reset: { label: 'Grand final reset', hint: 'The unbeaten team must be beaten twice.' },
  regions: { label: 'Regions', hint: 'Named parts of the bracket, each with its own seeds.' },
};

export function hasTables({ kind }: Pick<Format, 'kind'>): boolean {
  return kind !== 'knockout' && kind !== 'double-knockout';
}

/** The options that count for a format as it is now set, in the order a form shows them. */
export function optionsOf({ kind, advance, groups }: Format): FormatOption[] {
  if (kind === 'knockout') return ['home', 'thirdPlace', 'bestOf', 'regions'];
  if (kind === 'double-knockout') return ['home', 'reset', 'bestOf'];
  const tables: FormatOption[] = kind === 'swiss' ? ['rounds'] : ['groups', 'legs'];
  const playoffs: FormatOption[] = advance > 0 ? ['playoffHome', 'thirdPlace', 'bestOf'] : [];
  if (advance > 0 && kind !== 'swiss' && groups > 1) playoffs.unshift('wildcards');
  return [...tables, 'home', 'points', 'tieBreaks', 'advance', ...playoffs];
}

/** Whether a tie-break counts only the matches between the teams that are level. */
export function isAmongTied(tieBreak: TieBreak): boolean {
  return tieBreak.startsWith('head-to-head');
}

/** The tie-breaks that a kind of format can use. */
export function tieBreaksFor(kind: FormatKind): TieBreak[] {
  return TIE_BREAK_KINDS.filter((tieBreak) => tieBreak !== 'buchholz' || kind === 'swiss');
}

/** How many of the best of the rest go on, in a format that has a use for any. */
export function wildcardsOf(format: Format): number {
  return optionsOf(format).includes('wildcards') ? (format.wildcards ?? 0) : 0;
}

export function mostTeams(kind: FormatKind): number {
  return kind === 'swiss' ? LIMITS.swissTeams : LIMITS.knockoutTeams;
}

/** A format that suits a field of `teams`, with any part replaced. */
export function defaultFormat(
  kind: FormatKind,
  teams: number,
  given: Partial<Format> = {},
): Format {
  const grouped = kind === 'groups-knockout';
  // A power of two, so that groups of four to seven fill a bracket without byes.
  const groups = grouped ? 2 ** Math.floor(Math.log2(Math.max(teams / 4, teams < 6 ? 1 : 2))) : 1;
  return {
    kind,
    home: hasTables({ kind }) ? 'balanced' : 'higher-seed',
    groups,
    legs: 1,
    rounds: Math.ceil(Math.log2(Math.max(teams, 2))),
    tieBreaks: tieBreaksFor(kind).filter((tieBreak) => !tieBreak.startsWith('head-to-head-')),
    advance: grouped ? 2 : 0,
    playoffHome: 'higher-seed',
    bestOf: [1],
    thirdPlace: false,
    reset: true,
    regions: [],
    ...given,
  };
}

/** The length of a series `depth` rounds before the final. */
export function bestOfAt({ bestOf }: Format, depth: number): number {
  return bestOf[Math.min(depth, bestOf.length - 1)] ?? 1;
}

/** "Double knockout", "Swiss, 5 rounds, with play-offs". */
export function describeFormat({ kind, rounds, legs, advance }: Format): string {
  const parts = [FORMATS[kind].label];
  if (kind === 'swiss') parts.push(counted(rounds, 'round'));
  if (kind === 'league' && legs > 1) parts.push(counted(legs, 'leg'));
  if ((kind === 'league' || kind === 'swiss') && advance > 0) parts.push('with play-offs');
  return parts.join(', ');
}
