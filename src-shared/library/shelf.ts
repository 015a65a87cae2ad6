export const SHELVES = ['teams', 'presets', 'tournaments', 'matches'] as const;
export type Shelf = (typeof SHELVES)[number];
export type PerShelf<T> = Readonly<Record<Shelf, T>>;

export function perShelf<T>(make: (shelf: Shelf) => T): PerShelf<T> {
  return {
    teams: make('teams'),
    presets: make('presets'),
    tournaments: make('tournaments'),
    matches: make('matches'),
  };
}
