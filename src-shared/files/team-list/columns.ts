import type { SportCatalogue } from '../../sports/core/catalogue';
import type { SettingField } from '../../sports/core/settings';
import type { Sport } from '../../sports/core/sport';

/** The sports that a list is read for. */
export interface ListSports {
  /** A heading that names no sport, such as "Rating" or "Head start", is taken to be for this one. */
  readonly chosen: Sport;
  /** A list may also hold ratings, handicaps and styles for any of these. */
  readonly catalogue: SportCatalogue;
}

const PROPERTY_LABELS = {
  name: 'Name',
  seed: 'Seed',
  region: 'Region',
  group: 'Group',
  given: 'First name',
  family: 'Last name',
  short: 'Short name',
  colour: 'Colour',
  style: 'Style',
};

export type TeamProperty = keyof typeof PROPERTY_LABELS;

/** What a column holds. In a rating column of `stars`, a plain 3 is three stars. */
export type ListColumn =
  | { readonly kind: TeamProperty }
  | { readonly kind: 'rating'; readonly sport: Sport; readonly stars?: true }
  | { readonly kind: 'handicap'; readonly sport: Sport; readonly field: SettingField };

/** What each column of a table holds. Null columns are left out. */
export type ListColumns = readonly (ListColumn | null)[];

/** Equal for two columns that hold the same thing. */
export function columnKey(column: ListColumn): string {
  if (column.kind === 'handicap') return `${column.sport.id} ${column.field.key}`;
  return column.kind === 'rating' ? `${column.sport.id} rating` : column.kind;
}

export function columnLabel(column: ListColumn): string {
  if (column.kind === 'handicap') return column.field.label;
  if (column.kind === 'rating') return column.stars ? 'Stars' : 'Rating';
  return PROPERTY_LABELS[column.kind];
}

/** All that a list can say of a team in one sport, the most usual first. */
export function columnsFor(sport: Sport): ListColumn[] {
  const kinds = (...all: TeamProperty[]): ListColumn[] => all.map((kind) => ({ kind }));
  return [
    ...kinds('name', 'seed', 'region'),
    { kind: 'rating', sport },
    ...kinds('group', 'given', 'family', 'short', 'colour'),
    ...(sport.choices ? kinds('style') : []),
    ...sport.handicap.fields.map((field): ListColumn => ({ kind: 'handicap', sport, field })),
  ];
}

export function holdsName(column: ListColumn | null | undefined): boolean {
  return column?.kind === 'name' || column?.kind === 'given' || column?.kind === 'family';
}
