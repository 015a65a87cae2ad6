import { SPORTS } from '../sports/list';
import type { Field } from '../sports/settings';
import type { Sport } from '../sports/sport';

/** The headings that people use for each column, the likeliest to be meant first. */
const HEADINGS = {
  name: `name, names, team name, player name, full name, player, players, team, teams, entrant,
    entrants, participant, participants, participant name, competitor, competitors, display name,
    school, college, club, club name, side, squad, student, students, student name, pupil, nom,
    nombre, nome, naam, equipe, equipo, mannschaft, squadra, joueur, jugador, spieler`,
  given: 'first name, given name, forename',
  family: 'last name, family name, surname',
  seed: 'seed, seeds, seeding, seed no, seed number, rank, ranking, #',
  region: 'region, regions, regional, section',
  colour: 'colour, color, colours, colors, team colour, team color, primary color, hex, kit',
  short: 'short, short name, abbreviation, abbrev, abbr, initials, code',
  style: 'style, playing style, play style, computer style, tennis style',
};

type Property = keyof typeof HEADINGS;

export type Column =
  | { readonly kind: Property }
  | { readonly kind: 'handicap'; readonly sport: Sport; readonly field: Field };

/** What a heading means. Of two headings that mean the same, the lower `rank` is taken. */
export interface Meaning {
  readonly column: Column;
  readonly rank: number;
}

/** Case, accents, spacing, punctuation and a note in brackets make no difference. */
function headingKey(heading: string): string {
  const plain = heading.slice(0, 80).normalize('NFKD').toLowerCase().trim();
  return plain === '#'
    ? plain
    : plain.replace(/(?<=\S.*)[([].*[)\]]$/, '').replace(/[^\p{L}\d]/gu, '');
}

const PROPERTIES = new Map(
  Object.entries(HEADINGS).flatMap(([kind, headings]) =>
    headings
      .split(',')
      .map((heading, rank): [string, Meaning] => [
        headingKey(heading),
        { column: { kind: kind as Property }, rank },
      ]),
  ),
);

/**
 * A handicap's heading may start with its sport ("tennis start"). Without one it belongs to the
 * chosen sport, or else to the only sport that has such a setting.
 */
export function parseHeading(heading: string, chosen: Sport): Meaning | null {
  const key = headingKey(heading);
  const property = PROPERTIES.get(key);
  if (property || key === '') return property ?? null;
  for (const sport of SPORTS) {
    const prefix = [sport.id, sport.name].map(headingKey).find((name) => key.startsWith(name));
    const field = prefix && fieldCalled(sport, key.slice(prefix.length));
    if (field) return { column: { kind: 'handicap', sport, field }, rank: 0 };
  }
  const sport = fieldCalled(chosen, key) ? chosen : onlySportWith(key);
  const field = sport && fieldCalled(sport, key);
  return sport && field ? { column: { kind: 'handicap', sport, field }, rank: 1 } : null;
}

/** The heading that `parseHeading` reads back, whichever sport is chosen. */
export function makeHeading(sport: Sport, field: Field): string {
  return onlySportWith(headingKey(field.key)) ? field.key : `${sport.id} ${field.key}`;
}

function onlySportWith(key: string): Sport | undefined {
  const owners = SPORTS.filter((sport) => fieldCalled(sport, key));
  return owners.length === 1 ? owners[0] : undefined;
}

function fieldCalled(sport: Sport, key: string): Field | undefined {
  const singular = (word: string): string => word.replace(/s$/, '');
  return sport.handicap.fields.find((field) => {
    const names = [field.key, field.label, ...(field.kind === 'faces' ? ['faces'] : [])];
    return names.some((name) => singular(headingKey(name)) === singular(key));
  });
}

/** Equal for two columns that hold the same thing. */
export function columnKey(column: Column): string {
  return column.kind === 'handicap' ? `${column.sport.id} ${column.field.key}` : column.kind;
}
