import { z } from 'zod';
import { at } from '../base/arrays';
import { idSchema } from '../base/id';
import { nameKey, nameSchema } from '../base/name';
import { seededBelow } from '../dice/seeded';
import { settingsSchema, type Settings } from '../sports/core/settings';
import { sportIdSchema } from '../sports/core/sport-id';
import { ratingSchema, type Rating } from './rating';
import { shortNameOf } from './short-name';

/** How a team appears. Tournaments and matches keep a copy, which outlives the team. */
export interface Badge {
  /** The team's id, by which its results are found. */
  readonly id: string;
  readonly name: string;
  readonly short: string;
  /** `#rrggbb` */
  readonly colour: string;
}

export interface Team extends Badge {
  /** Its own handicap, by sport id. Settings left out take the sport's default. */
  readonly handicaps: Readonly<Record<string, Settings>>;
  /** How the computer plays it in a sport with choices; null for the sport's best. */
  readonly style: string | null;
  /** Its strength, by sport id. Left out if it has no rating at all. */
  readonly ratings?: Readonly<Record<string, Rating>>;
}

const badgeShape = {
  id: idSchema,
  name: nameSchema,
  short: z.string().min(1).max(32),
  colour: z.string().regex(/^#[0-9a-f]{6}$/),
};

export const badgeSchema: z.ZodType<Badge> = z.object(badgeShape);

const teamShape = {
  ...badgeShape,
  handicaps: z.record(sportIdSchema, settingsSchema),
  style: z.string().max(32).nullable(),
  ratings: z.record(sportIdSchema, ratingSchema).optional(),
};

export const teamSchema: z.ZodType<Team> = z.object(teamShape);

export const TEAM_COLOURS: readonly { readonly name: string; readonly hex: string }[] = [
  { name: 'Navy', hex: '#23477e' },
  { name: 'Crimson', hex: '#b3282d' },
  { name: 'Forest', hex: '#24704a' },
  { name: 'Gold', hex: '#e0a526' },
  { name: 'Purple', hex: '#66409a' },
  { name: 'Orange', hex: '#dd6b20' },
  { name: 'Teal', hex: '#137a80' },
  { name: 'Pink', hex: '#d9598c' },
  { name: 'Sky', hex: '#5aa7dc' },
  { name: 'Maroon', hex: '#76233f' },
  { name: 'Lime', hex: '#8cb83a' },
  { name: 'Brown', hex: '#7d5233' },
  { name: 'Royal', hex: '#2f62d0' },
  { name: 'Slate', hex: '#566270' },
  { name: 'Sand', hex: '#cdb380' },
  { name: 'Charcoal', hex: '#2e2c2b' },
];

/** The colour of the team at a place in a list, so that neighbours differ. */
export function colourAt(place: number): string {
  return at(TEAM_COLOURS, place % TEAM_COLOURS.length).hex;
}

/** A team from a name that `parseName` has passed. */
export function newTeam(id: string, name: string, given: Partial<Team> = {}): Team {
  const colour = colourAt(seededBelow(0, nameKey(name), TEAM_COLOURS.length));
  return { id, name, short: shortNameOf(name), colour, handicaps: {}, style: null, ...given };
}

export function badgeOf({ id, name, short, colour }: Badge): Badge {
  return { id, name, short, colour };
}

/** The team with its rating in one sport set, or taken away. */
export function withRating<T extends Team>(team: T, sport: string, rating: Rating | undefined): T {
  const { ratings: before, ...unrated } = team;
  const entries = Object.entries(before ?? {}).filter(([id]) => id !== sport);
  if (rating !== undefined) entries.push([sport, rating]);
  return entries.length > 0 ? { ...team, ratings: Object.fromEntries(entries) } : (unrated as T);
}
