import { freeName, nameKey } from '../../base/name';
import type { Change } from '../../library/change';
import { MAIN_COLLECTIONS, type RecordCounts, type Collection } from '../../library/collections';
import { movedByGames, presetFollowing, teamFollowing } from '../../library/follow-games';
import type { Library } from '../../library/library';
import type { Match } from '../../match/match';
import { movedTo } from '../../match/placement';
import { tournamentIdsOf, withMembers } from '../../season/season';
import type { SportCatalogue } from '../../sports/core/catalogue';
import { withOwnGames } from '../../sports/own/catalogue';
import {
  gameVersion,
  matchVersion,
  presetVersion,
  seasonVersion,
  teamVersion,
  tournamentVersion,
  type ImportChoice,
  type Conflict,
  type RecordVersion,
} from './conflict';
import { arrivingGames, gamesWithOurIds, joinedGames } from './games';
import { byId, withFreeNames, withOurIds } from './identity';

export interface ImportPreview {
  readonly added: RecordCounts;
  readonly unchanged: RecordCounts;
  readonly newTournaments: readonly string[];
  readonly newGames: readonly string[];
  readonly conflicts: readonly Conflict[];
}

export interface ImportPlan {
  readonly preview: ImportPreview;
  /** `choices` answers the conflicts in order. One that has no answer is kept. */
  changeFor(choices: readonly ImportChoice[], newId: () => string): Change;
}

type WithId = { readonly id: string };

/** The records of one collection, by how they compare with ours. */
interface Sorted<T> {
  readonly added: T[];
  readonly unchanged: T[];
  readonly differing: { readonly record: T; readonly conflict: Conflict }[];
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Works out what importing `file` would do to `ours`, and changes nothing. */
export function planImport(file: Library, ours: Library, builtIn: SportCatalogue): ImportPlan {
  const theirGames = gamesWithOurIds(file, ours);
  const sports = withOwnGames(builtIn, joinedGames(theirGames, ours));
  const presetsAsOurs = file.presets.map((preset) => presetFollowing(preset, sports));
  const theirs = withOurIds({ ...file, presets: presetsAsOurs }, ours);
  const matchesOf = groupedByTournament(theirs.matches);
  const ourMatches = byId(ours.matches);
  const matchDiffers = (match: Match): boolean => !same(ourMatches.get(match.id) ?? match, match);

  const games = sort('games', theirGames.games, ours.games, (game, other) =>
    gameVersion(sports.get(game.sport), sports.get(other.sport)),
  );
  const teams = sort(
    'teams',
    theirs.teams,
    ours.teams,
    (team) => teamVersion(team, sports),
    (mine, team) => same(teamFollowing(mine, sports), teamFollowing(team, sports)),
  );
  const presets = sort('presets', theirs.presets, ours.presets, (preset) =>
    presetVersion(preset, sports),
  );
  const seasons = sort('seasons', theirs.seasons, ours.seasons, seasonVersion);
  const tournaments = sort(
    'tournaments',
    theirs.tournaments,
    ours.tournaments,
    (tournament) => tournamentVersion(tournament, sports),
    (mine, tournament) => same(mine, tournament) && !matchesOf(mine.id).some(matchDiffers),
  );
  const agreed = [...tournaments.added, ...tournaments.unchanged].map(({ id }) => id);
  const matches = sort('matches', [null, ...agreed].flatMap(matchesOf), ours.matches, matchVersion);
  const sorted = { games, teams, presets, seasons, tournaments, matches };
  const conflicts = Object.values<Sorted<WithId>>(sorted).flatMap(({ differing }) =>
    differing.map(({ conflict }) => conflict),
  );

  function changeFor(choices: readonly ImportChoice[], newId: () => string): Change {
    const choiceFor = new Map(conflicts.map((conflict, index) => [conflict, choices[index]]));
    const chosen = <T>({ differing }: Sorted<T>, choice: ImportChoice): T[] =>
      differing.filter(({ conflict }) => choiceFor.get(conflict) === choice).map((d) => d.record);
    const incoming = <T>(collection: Sorted<T>): T[] => [
      ...chosen(collection, 'replace'),
      ...collection.added,
      ...chosen(collection, 'copy').map((record) => ({ ...record, id: newId() })),
    ];

    const kept = arrivingGames(
      { taken: [...chosen(games, 'replace'), ...games.added], copied: chosen(games, 'copy') },
      theirGames.gameVersions,
      { ours, builtIn, newId },
    );
    const after = withOwnGames(builtIn, joinedGames(ours, kept));
    const moved = movedByGames(ours, after);
    const newTeams = incoming(teams).map((team) => teamFollowing(team, after));
    const newPresets = incoming(presets).map((preset) => presetFollowing(preset, after));

    const replaced = chosen(tournaments, 'replace');
    const taken = new Set(ours.tournaments.map(({ name }) => nameKey(name)));
    // A copy of a season has copies of all its tournaments, so that it shares none with ours.
    const copyIds = new Map(
      chosen(seasons, 'copy')
        .flatMap(tournamentIdsOf)
        .map((id) => [id, newId()]),
    );
    const seasonNames = new Set(ours.seasons.map(({ name }) => nameKey(name)));
    const seasonCopies = chosen(seasons, 'copy').map((season) => ({
      ...withMembers(season, (member) => ({ ...member, id: copyIds.get(member.id) ?? newId() })),
      id: newId(),
      name: freeName(season.name, seasonNames),
    }));
    const added = tournaments.added.filter(({ id }) => !copyIds.has(id));
    const ourTournaments = byId(ours.tournaments);
    const onlyCopied = (id = ''): boolean => copyIds.has(id) && !ourTournaments.has(id);
    const toCopy = new Set([
      ...chosen(tournaments, 'copy'),
      ...theirs.tournaments.filter(({ id }) => copyIds.has(id)),
    ]);
    const copies = [...toCopy].map((original) => {
      const name = freeName(original.name, taken);
      const id = copyIds.get(original.id) ?? newId();
      const copy = { ...original, id, name, copyOf: original.id };
      taken.add(nameKey(copy.name));
      return { copy, matches: matchesOf(original.id).map((match) => movedTo(copy.id, match)) };
    });
    const [ourSettings, arriving] = [byId(ours.settings), byId([...added, ...replaced])];
    return {
      remove: { tournaments: replaced.map(({ id }) => id) },
      put: {
        ...kept,
        teams: [...moved.teams, ...withFreeNames(newTeams, ours.teams)],
        presets: [
          ...moved.presets,
          ...withFreeNames(newPresets, [...ours.presets, ...moved.presets]),
        ],
        // How another person likes to play never replaces how this one does.
        settings: theirs.settings.filter(({ id }) => !ourSettings.has(id)),
        handOvers: theirs.handOvers.filter(({ id }) => arriving.has(id)),
        seasons: [...seasons.added, ...chosen(seasons, 'replace'), ...seasonCopies],
        tournaments: [...added, ...replaced, ...copies.map(({ copy }) => copy)],
        matches: [
          ...incoming(matches).filter(({ tournament }) => !onlyCopied(tournament?.id)),
          ...replaced.flatMap(({ id }) => matchesOf(id)),
          ...copies.flatMap((copied) => copied.matches),
        ],
      },
    };
  }

  const counts = (kind: 'added' | 'unchanged'): RecordCounts =>
    Object.fromEntries(MAIN_COLLECTIONS.map((name) => [name, sorted[name][kind].length]));
  const preview = {
    added: counts('added'),
    unchanged: counts('unchanged'),
    newTournaments: tournaments.added.map(({ name }) => name),
    newGames: games.added.map(({ name }) => name),
    conflicts,
  };
  return { preview, changeFor };
}

function sort<T extends WithId>(
  collection: Collection,
  theirs: readonly T[],
  ours: readonly T[],
  versionOf: (record: T, other: T) => RecordVersion,
  alike: (mine: T, record: T) => boolean = same,
): Sorted<T> {
  const known = byId(ours);
  const sorted: Sorted<T> = { added: [], unchanged: [], differing: [] };
  for (const record of theirs) {
    const mine = known.get(record.id);
    if (!mine) sorted.added.push(record);
    else if (alike(mine, record)) sorted.unchanged.push(record);
    else {
      const conflict = {
        collection,
        ours: versionOf(mine, record),
        theirs: versionOf(record, mine),
      };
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
