/**
 * The kinds of record in a library, with the words for one and for many. A new collection starts
 * here, and the compiler then asks for its type and its schema. Rules come first and matches
 * last, so that a file gives everything before whatever refers to it.
 */
export const COLLECTION_NOUNS = {
  gameVersions: ['version of a game', 'versions of games'],
  games: ['game', 'games'],
  teams: ['team', 'teams'],
  presets: ['handicap preset', 'handicap presets'],
  settings: ['setting', 'settings'],
  handOvers: ['hand-over to the computer', 'hand-overs to the computer'],
  seasons: ['season', 'seasons'],
  tournaments: ['tournament', 'tournaments'],
  matches: ['match', 'matches'],
} as const;

export type Collection = keyof typeof COLLECTION_NOUNS;
export type PerCollection<T> = Readonly<Record<Collection, T>>;

/** An older format has none of the collections that came after it. */
export type RecordCounts = Partial<PerCollection<number>>;

export const COLLECTIONS = Object.keys(COLLECTION_NOUNS) as readonly Collection[];

/** What a person thinks of as their library. The rest only says how they like to play. */
export const MAIN_COLLECTIONS = [
  'games',
  'teams',
  'presets',
  'seasons',
  'tournaments',
  'matches',
] as const;

export function perCollection<T>(make: (collection: Collection) => T): PerCollection<T> {
  const entries = COLLECTIONS.map((collection) => [collection, make(collection)]);
  return Object.fromEntries(entries);
}

export interface RecordKey {
  readonly collection: Collection;
  readonly id: string;
}

/** For sets and maps of records from several collections. */
export function keyOf({ collection, id }: RecordKey): string {
  return `${collection} ${id}`;
}
