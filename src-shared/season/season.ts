import { z } from 'zod';
import { idSchema } from '../base/id';
import { nameSchema } from '../base/name';
import { badgeSchema, type Badge } from '../teams/team';
import { formatSchema, type Format } from '../tournament/setup/format';

/**
 * Tournaments that belong together, and where each one's field comes from. It holds no result:
 * those stay in the tournaments, which are stored like any others.
 */
export interface Season {
  readonly id: string;
  readonly name: string;
  /** In order of play. Each takes its teams only from those before it. */
  readonly competitions: readonly Competition[];
  /** How many teams went up, and as many down, between divisions when this season was made. */
  readonly promoted: number;
  /** The seasons before this one, earliest first, as they stood when they were rolled over. */
  readonly honours: readonly SeasonHonours[];
}

/** One step of a season: a single tournament, or one for each group of an earlier table. */
export interface Competition {
  /** By which later competitions name it. */
  readonly key: number;
  readonly name: string;
  /** Null for one that was set up with teams of its own. */
  readonly field: FieldRule | null;
  readonly members: readonly SeasonMember[];
}

export const FIELD_SEEDINGS = ['rating', 'place', 'random'] as const;
export type FieldSeeding = (typeof FIELD_SEEDINGS)[number];

export interface FieldRule {
  /** These give the automatic places. */
  readonly sources: readonly FieldSource[];
  /** At-large picks fill the field up to this many teams. With 0 there are none. */
  readonly size: number;
  /** Whether each table of the one source has a tournament of its own. */
  readonly perGroup: boolean;
  readonly seeding: FieldSeeding;
  readonly format: Format;
}

const key = z.int().min(0);
const place = z.int().min(1);

/** `from` is the key of an earlier competition. */
const fieldSourceSchema = z.discriminatedUnion('kind', [
  /** From each of its tables or, if it has none, from its placings. */
  z.object({ kind: z.literal('places'), from: key, first: place, last: place }),
  /** The champion of each of its tournaments. */
  z.object({ kind: z.literal('champions'), from: key }),
  /** All of its teams. This waits for no result, so a cup can run beside its league. */
  z.object({ kind: z.literal('everyone'), from: key }),
]);

export type FieldSource = z.infer<typeof fieldSourceSchema>;

/** A tournament of a season. Until its field is set, the library has none with this id. */
export interface SeasonMember {
  readonly id: string;
  /** The table that it is for. Empty unless its competition has a tournament for each. */
  readonly group: string;
  /** The ids of the teams that the organiser has chosen so far, in seed order. */
  readonly picks?: readonly string[];
  /** The ids of the teams that held the automatic places when its field was last set. */
  readonly places?: readonly string[];
}

export interface SeasonHonours {
  /** The season's id and name. */
  readonly id: string;
  readonly name: string;
  readonly titles: readonly SeasonTitle[];
}

export interface SeasonTitle {
  readonly competition: string;
  /** As in `SeasonMember`. */
  readonly group: string;
  readonly team: Badge;
}

export const MOST_COMPETITIONS = 24;

const group = z.union([z.literal(''), nameSchema]);
const teamIds = z.array(idSchema).optional();

const competitionSchema: z.ZodType<Competition> = z.object({
  key,
  name: nameSchema,
  field: z
    .object({
      sources: z.array(fieldSourceSchema),
      size: key,
      perGroup: z.boolean(),
      seeding: z.enum(FIELD_SEEDINGS),
      format: formatSchema,
    })
    .nullable(),
  members: z.array(z.object({ id: idSchema, group, picks: teamIds, places: teamIds })),
});

export const seasonSchema: z.ZodType<Season> = z.object({
  id: idSchema,
  name: nameSchema,
  competitions: z
    .array(competitionSchema)
    .max(MOST_COMPETITIONS)
    .refine(isInOrder, 'Each needs a key of its own, and takes teams only from those before it.'),
  promoted: key,
  honours: z.array(
    z.object({
      id: idSchema,
      name: nameSchema,
      titles: z.array(z.object({ competition: nameSchema, group, team: badgeSchema })),
    }),
  ),
});

function isInOrder(competitions: readonly Competition[]): boolean {
  const before = new Set<number>();
  return competitions.every(
    ({ key, field }) =>
      !before.has(key) &&
      (field?.sources ?? []).every(({ from }) => before.has(from)) &&
      before.add(key),
  );
}

/** In order of play, with those that are still to be made. */
export function tournamentIdsOf({ competitions }: Season): string[] {
  return competitions.flatMap(({ members }) => members.map(({ id }) => id));
}

export function seasonWith(seasons: readonly Season[], tournament: string): Season | undefined {
  return seasons.find((season) => tournamentIdsOf(season).includes(tournament));
}

/** The season with each of its tournaments' entries changed. */
export function withMembers(
  season: Season,
  change: (member: SeasonMember) => SeasonMember,
): Season {
  const competitions = season.competitions.map((competition) => ({
    ...competition,
    members: competition.members.map(change),
  }));
  return { ...season, competitions };
}

/** Whether a tournament that has been `made` took teams from the competition of this one. */
export function feedsMadeField(
  { competitions }: Season,
  tournament: string,
  made: { has(id: string): boolean },
): boolean {
  const own = competitions.find(({ members }) => members.some(({ id }) => id === tournament));
  return competitions.some(
    ({ field, members }) =>
      field?.sources.some(({ from }) => from === own?.key) &&
      members.some(({ id }) => made.has(id)),
  );
}
