import type { Change, Library } from '../library/change';
import { freeName, nameKey } from '../library/name';
import { perShelf, type PerShelf, type Shelf } from '../library/shelf';
import { matchIdOf, type Match } from '../match/match';
import {
  matchVersion,
  presetVersion,
  teamVersion,
  tournamentVersion,
  type Choice,
  type Conflict,
  type Version,
} from './archive-conflict';
import { byId, withFreeNames, withOurIds } from './archive-identity';

export interface ImportPreview {
  readonly added: PerShelf<number>;
  readonly unchanged: PerShelf<number>;
  readonly newTournaments: readonly string[];
  readonly conflicts: readonly Conflict[];
}

export interface ImportPlan {
  readonly preview: ImportPreview;
  /** `choices` answers the conflicts in order. One that has no answer is kept. */
  changeFor(choices: readonly Choice[], newId: () => string): Change;
}

type Stored = { readonly id: string };

/** The records of one shelf, by how they compare with ours. */
interface Sorted<T> {
  readonly added: T[];
  readonly unchanged: T[];
  readonly differing: { readonly record: T; readonly conflict: Conflict }[];
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Works out what importing `file` would do to `ours`, and changes nothing. */
export function planImport(file: Library, ours: Library): ImportPlan {
  const theirs = withOurIds(file, ours);
  const matchesOf = groupedByTournament(theirs.matches);
  const ourMatches = byId(ours.matches);
  const matchDiffers = (match: Match): boolean => !same(ourMatches.get(match.id) ?? match, match);

  const teams = sort('teams', theirs.teams, ours.teams, teamVersion);
  const presets = sort('presets', theirs.presets, ours.presets, presetVersion);
  const tournaments = sort(
    'tournaments',
    theirs.tournaments,
    ours.tournaments,
    tournamentVersion,
    ({ id }) => matchesOf(id).some(matchDiffers),
  );
  const agreed = [...tournaments.added, ...tournaments.unchanged].map(({ id }) => id);
  const matches = sort('matches', [null, ...agreed].flatMap(matchesOf), ours.matches, matchVersion);
  const sorted = { teams, presets, tournaments, matches };
  const conflicts = Object.values<Sorted<Stored>>(sorted).flatMap(({ differing }) =>
    differing.map(({ conflict }) => conflict),
  );

  function changeFor(choices: readonly Choice[], newId: () => string): Change {
    const choiceFor = new Map(conflicts.map((conflict, index) => [conflict, choices[index]]));
    const chosen = <T>({ differing }: Sorted<T>, choice: Choice): T[] =>
      differing.filter(({ conflict }) => choiceFor.get(conflict) === choice).map((d) => d.record);
    const incoming = <T>(shelf: Sorted<T>): T[] => [
      ...chosen(shelf, 'replace'),
      ...shelf.added,
      ...chosen(shelf, 'copy').map((record) => ({ ...record, id: newId() })),
    ];

    const replaced = chosen(tournaments, 'replace');
    const taken = new Set(ours.tournaments.map(({ name }) => nameKey(name)));
    const copies = chosen(tournaments, 'copy').map((original) => {
      const copy = { ...original, id: newId(), name: freeName(original.name, taken) };
      taken.add(nameKey(copy.name));
      return { copy, matches: matchesOf(original.id).map((match) => movedTo(copy.id, match)) };
    });
    return {
      remove: { tournaments: replaced.map(({ id }) => id) },
      put: {
        teams: withFreeNames(incoming(teams), ours.teams),
        presets: withFreeNames(incoming(presets), ours.presets),
        tournaments: [...tournaments.added, ...replaced, ...copies.map(({ copy }) => copy)],
        matches: [
          ...incoming(matches),
          ...replaced.flatMap(({ id }) => matchesOf(id)),
          ...copies.flatMap((copied) => copied.matches),
        ],
      },
    };
  }

  const preview = {
    added: perShelf((shelf) => sorted[shelf].added.length),
    unchanged: perShelf((shelf) => sorted[shelf].unchanged.length),
    newTournaments: tournaments.added.map(({ name }) => name),
    conflicts,
  };
  return { preview, changeFor };
}

function sort<T extends Stored>(
  shelf: Shelf,
  theirs: readonly T[],
  ours: readonly T[],
  versionOf: (record: T) => Version,
  differsWithin: (record: T) => boolean = () => false,
): Sorted<T> {
  const known = byId(ours);
  const sorted: Sorted<T> = { added: [], unchanged: [], differing: [] };
  for (const record of theirs) {
    const mine = known.get(record.id);
    if (!mine) sorted.added.push(record);
    else if (same(mine, record) && !differsWithin(record)) sorted.unchanged.push(record);
    else {
      const conflict = { shelf, ours: versionOf(mine), theirs: versionOf(record) };
      sorted.differing.push({ record, conflict });
    }
  }
  return sorted;
}

/** Null stands for the quick matches. */
function groupedByTournament(matches: readonly Match[]): (id: string | null) => readonly Match[] {
  const groups = new Map<string | null, Match[]>();
  for (const match of matches) {
    const id = match.tournament?.id ?? null;
    if (!groups.has(id)) groups.set(id, []);
    groups.get(id)?.push(match);
  }
  return (id) => groups.get(id) ?? [];
}

function movedTo(id: string, match: Match): Match {
  const game = match.tournament?.game ?? '';
  return { ...match, id: matchIdOf(id, game), tournament: { id, game } };
}
