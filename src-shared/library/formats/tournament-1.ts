// A tournament as release 1 stored it. This shape is frozen, so the file repeats what it needs
// rather than import anything that a later release might change.
import { z } from 'zod';
import type { EntrantRow, EventRow, StoredTournament } from '../codec/stored-tournament';

export const id = z.string().min(1).max(160);
export const name = z
  .string()
  .min(1)
  .refine((text) => [...text].length <= 80, 'A name has at most 80 characters.');
const count = z.int().nonnegative();
const side = z.enum(['home', 'visitor']);
const homeRule = z.enum(['higher-seed', 'balanced', 'toss']);
export const settings = z.record(
  z.string().regex(/^[a-z][A-Za-z]{0,31}$/),
  z.union([z.number(), z.string().max(32), z.boolean()]),
);

export const teamFields = {
  id,
  name,
  short: z.string().min(1).max(32),
  colour: z.string().regex(/^#[0-9a-f]{6}$/),
  handicaps: z.record(z.string().regex(/^[a-z][a-z-]{0,39}$/), settings),
  style: z.string().max(32).nullable(),
};

/** Id, name, short name and colour; then its own handicaps and style, if it has either. */
const teamRow = z.tuple([
  id,
  name,
  teamFields.short,
  teamFields.colour,
  teamFields.handicaps.optional(),
  teamFields.style.optional(),
]);

/** The fixture, the place in its series, Home and the Visitors, each counted from 0. */
const meeting = [count, count.max(6), count, count] as const;
/** Two totals, two tallies and the overtimes. */
const figures = [count, count, count, count, count] as const;

const journalRow = z.union([
  z.tuple([z.enum(['played', 'typed']), ...meeting, side, z.string().max(200), ...figures]),
  z.tuple([z.literal('forfeit'), ...meeting, side.nullable()]),
  z.tuple([z.literal('sides'), ...meeting]),
  z.tuple([z.literal('handicaps'), ...meeting, z.tuple([settings, settings]).nullable()]),
  z.tuple([z.literal('replay'), count, count.max(6)]),
  z.tuple([z.literal('withdrew'), count]),
  z.tuple([z.literal('paired'), count, z.array(z.int().min(-1))]),
]);

/** Both long lists were text: a JSON array on each line, with commas between the lines. */
function linesOf(text: string): string[] {
  return text === '' ? [] : text.split(',\n');
}

function rowsAsText(row: z.ZodType, what: string): z.ZodString {
  const isReadable = (line: string): boolean => {
    try {
      return row.safeParse(JSON.parse(line)).success;
    } catch {
      return false;
    }
  };
  return z.string().superRefine((text, context) => {
    const unreadable = linesOf(text).findIndex((line) => !isReadable(line));
    if (unreadable >= 0) context.addIssue(`Line ${unreadable + 1} of its ${what} cannot be read.`);
  });
}

const drawShape = z.object({
  regions: z.array(name),
  regionOf: z.array(count),
  lineOf: z.array(z.int().positive()),
});

/** Each team has a region and a line, and the regions are listed in order of their best seeds. */
function drawFits(
  { regions, regionOf, lineOf }: z.infer<typeof drawShape>,
  teams: number,
): boolean {
  const used = [...new Set(regionOf)];
  return (
    regionOf.length === teams &&
    lineOf.length === teams &&
    used.length === (new Set(regions).size || 1) &&
    used.every((region, place) => region === place)
  );
}

export const policy = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('home'),
    handicaps: z.object({ home: settings, visitor: settings }),
  }),
  z.object({ kind: z.literal('even'), handicap: settings }),
  z.object({ kind: z.literal('team') }),
  z.object({ kind: z.literal('team-and-home') }),
  z.object({ kind: z.literal('graded'), upsetRate: z.number() }),
]);

export const tournament1Schema = z
  .object({
    id,
    name,
    sport: z.string(),
    seed: z.int(),
    rules: settings,
    policy,
    format: z.object({
      kind: z.enum(['knockout', 'double-knockout', 'league', 'swiss', 'groups-knockout']),
      home: homeRule,
      groups: z.int(),
      legs: z.int(),
      rounds: z.int(),
      tieBreaks: z.array(z.enum(['head-to-head', 'difference', 'scored', 'buchholz'])),
      advance: z.int(),
      playoffHome: homeRule,
      bestOf: z.array(z.int()),
      thirdPlace: z.boolean(),
      reset: z.boolean(),
      regions: z.array(name),
    }),
    /** In seed order. */
    teams: rowsAsText(teamRow, 'team list').min(1),
    /** Null unless a knockout has regions or play-ins. */
    draw: drawShape.nullable(),
    journal: rowsAsText(journalRow, 'results'),
    createdAt: z.int(),
    updatedAt: z.int(),
  })
  .refine(({ teams, draw }) => !draw || drawFits(draw, linesOf(teams).length), {
    path: ['draw'],
    message: 'Its regions and seed lines do not fit its teams.',
  });

export type Tournament1 = z.infer<typeof tournament1Schema>;

export function teamRowsOf({ teams }: Tournament1): z.infer<typeof teamRow>[] {
  return linesOf(teams).map((line) => JSON.parse(line));
}

export function journalRowsOf({ journal }: Tournament1): z.infer<typeof journalRow>[] {
  return linesOf(journal).map((line) => JSON.parse(line));
}

/**
 * Takes a tournament that has passed `tournament1Schema`. Format 1 named teams and fixtures by
 * their places, and those places become their keys, so its layout and its dice stay the same.
 */
export function upgradeTournament(old: Tournament1, copyOf: string | null): StoredTournament {
  const { id, name, sport, seed, rules, policy, format, draw, createdAt, updatedAt } = old;
  const entrants = teamRowsOf(old).map((team, key): EntrantRow => {
    const [id, name, short, colour, handicaps, style = null] = team;
    const line = draw?.lineOf[key] ?? key + 1;
    const region = draw?.regions[draw.regionOf[key] ?? 0] ?? null;
    const row = [key, key + 1, line, region, id, name, short, colour] as const;
    return handicaps ? [...row, handicaps, style] : row;
  });
  const journal = journalRowsOf(old).map(upgradeRow);
  return {
    id,
    name,
    sport,
    seed,
    rules,
    policy,
    format,
    entrants,
    journal,
    copyOf,
    createdAt,
    updatedAt,
  };
}

function upgradeRow(row: z.infer<typeof journalRow>): EventRow {
  switch (row[0]) {
    case 'played':
    case 'typed': {
      const [how, fixture, index, home, visitor, winner, ...score] = row;
      return ['win', fixture, index, home, visitor, how, ...score, winner];
    }
    case 'forfeit': {
      const [, fixture, index, home, visitor, winner] = row;
      const cells = [fixture, index, home, visitor] as const;
      return winner ? ['forfeit', ...cells, winner] : ['double-forfeit', ...cells];
    }
    case 'withdrew':
      return ['withdrawal', row[1]];
    case 'paired':
      return ['pairing', `r${row[1] + 1}`, row[2]];
    default:
      return row;
  }
}
