import type { LabelledOption, Sport } from './sport';

/** The sports that can be played. Code that must look a sport up by its id takes one of these. */
export interface SportCatalogue {
  /** Those on offer: the built-in ones, and then `own`. */
  readonly all: readonly Sport[];
  /** A person's own games, each at its latest rules, in order of name. */
  readonly own: readonly Sport[];
  /** The one that forms and the command start with. */
  readonly usual: Sport;
  /** It also finds a game's earlier versions, and games that have been deleted. */
  find(id: string): Sport | undefined;
  /** For an id that is known to be in the catalogue. */
  get(id: string): Sport;
  /** The id of the latest version of the same game. A built-in sport has only the one. */
  readonly latestId: (id: string) => string;
}

export function catalogueOf(usual: Sport, ...others: readonly Sport[]): SportCatalogue {
  const all = [usual, ...others];
  const find = (id: string): Sport | undefined => all.find((sport) => sport.id === id);
  return { all, own: [], usual, find, get: getterFor(find), latestId: (id) => id };
}

export function getterFor(find: SportCatalogue['find']): SportCatalogue['get'] {
  return (id) => {
    const sport = find(id);
    if (!sport) throw new Error(`There is no sport called “${id}”.`);
    return sport;
  };
}

/** Every sport's styles of play. A team has one style, and a sport that lacks it ignores it. */
export function allStyles(sports: SportCatalogue): LabelledOption[] {
  return sports.all.flatMap((sport) => sport.choices?.styles ?? []);
}
