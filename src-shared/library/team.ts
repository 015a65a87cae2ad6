import { z } from 'zod';
import { seededBelow } from '../dice/seeded';
import { LIMITS } from '../limits';
import { at } from '../result';
import { settingsSchema, type Settings } from '../sports/settings';
import { nameKey, nameSchema } from './name';

/** How a team appears. Tournaments and matches keep a copy, which outlives the team. */
export interface Badge {
  /** The team's id, which ties its results together. */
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
}

export const idSchema = z.string().min(1).max(160);

const badgeShape = {
  id: idSchema,
  name: nameSchema,
  short: z.string().min(1).max(32),
  colour: z.string().regex(/^#[0-9a-f]{6}$/),
};

export const badgeSchema: z.ZodType<Badge> = z.object(badgeShape);

export const teamShape = {
  ...badgeShape,
  handicaps: z.record(z.string().regex(/^[a-z][a-z-]{0,39}$/), settingsSchema),
  style: z.string().max(32).nullable(),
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

/** Innocent names can begin with these, and children will be reading the scoreboard. */
const RUDE = /^(NIG|FAG|ASS|CUM|FUC|FUK|SEX|TIT|COC|DIC|KKK|JAP|WTF)/;
const WIDE = /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]/u;

/** "Night Owls" is OWL, "Team 12" is T12, and "North Shore Night Owls" is NSNO. */
export function shortNameOf(name: string): string {
  const words = (name.toUpperCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [name]).map(
    (word) => [...word],
  );
  const last = words.at(-1) ?? [];
  const initials = words.slice(0, -1).flatMap((word) => word.slice(0, 1));
  const tail = last.length < 3 || /^\d+$/.test(last.join('')) ? last : null;
  let letters = last.slice(0, 3);
  if (tail)
    letters = [...initials.slice(0, Math.max(0, LIMITS.shortNameLength - tail.length)), ...tail];
  else if (words.length > 2) letters = [...initials, ...last.slice(0, 1)];
  const narrow = !WIDE.test(letters.join('')) && !RUDE.test(letters.join(''));
  return letters.slice(0, narrow ? LIMITS.shortNameLength : 2).join('');
}

/** A team from a name that `parseName` has passed. */
export function newTeam(id: string, name: string, given: Partial<Team> = {}): Team {
  const colour = colourAt(seededBelow(0, nameKey(name), TEAM_COLOURS.length));
  return { id, name, short: shortNameOf(name), colour, handicaps: {}, style: null, ...given };
}

export function badgeOf({ id, name, short, colour }: Badge): Badge {
  return { id, name, short, colour };
}
