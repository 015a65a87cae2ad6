import { freeName, nameKey } from '../../base/name';
import { unwrap } from '../../base/result';
import { perSide, SIDES } from '../../base/side';
import { decodeEntrants } from '../../library/codec/decode-rows';
import { encodeEntrant } from '../../library/codec/encode-tournament';
import type { StoredTournament } from '../../library/codec/stored-tournament';
import type { Library } from '../../library/library';
import type { Match } from '../../match/match';
import { tournamentIdsOf, withMembers, type Season } from '../../season/season';
import type { Badge } from '../../teams/team';
import type { Entrant } from '../../tournament/setup/entrant';

/** A team, whose name is unique in the library, or a preset, whose name is unique in its sport. */
interface NamedItem {
  readonly id: string;
  readonly name: string;
  readonly sport?: string;
}

const keyOf = ({ sport = '' }: NamedItem, name: string): string => `${sport} ${nameKey(name)}`;

function entrantsIn({ entrants }: StoredTournament): Entrant[] {
  return unwrap(decodeEntrants(entrants));
}

export function byId<T extends { readonly id: string }>(records: readonly T[]): Map<string, T> {
  return new Map(records.map((record) => [record.id, record]));
}

/** A team or preset that we know by its name is the same one, so its results join ours. */
export function withOurIds(file: Library, ours: Library): Library {
  const presetIds = idsByName(file.presets, ours.presets, file.presets);
  const presets = file.presets.map((preset) => ({
    ...preset,
    id: presetIds.get(preset.id) ?? preset.id,
  }));
  const mentioned = [
    ...file.teams,
    ...file.tournaments.flatMap(entrantsIn).flatMap((each) => [each, ...(each.former ?? [])]),
    ...file.matches.flatMap(({ teams }) => [teams.home, teams.visitor]),
  ];
  const teamIds = idsByName(file.teams, ours.teams, mentioned);
  if (teamIds.size === 0) return { ...file, presets };

  const renamed = <T extends Pick<Badge, 'id'>>(team: T): T => ({
    ...team,
    id: teamIds.get(team.id) ?? team.id,
  });
  const renamedEntrant = (entrant: Entrant): Entrant => ({
    ...renamed(entrant),
    former: entrant.former?.map(renamed),
  });
  // What we already hold under the file's ids stays so, or it would seem to differ.
  const [ourTournaments, ourMatches] = [byId(ours.tournaments), byId(ours.matches)];
  const held = byId(
    file.tournaments.filter(
      (t) => JSON.stringify(ourTournaments.get(t.id)?.entrants) === JSON.stringify(t.entrants),
    ),
  );
  const isHeld = ({ id, tournament, teams }: Match): boolean =>
    tournament
      ? held.has(tournament.id)
      : SIDES.every((side) => ourMatches.get(id)?.teams[side].id === teams[side].id);
  const ourId = (id: string): string => teamIds.get(id) ?? id;
  const renamedSeason = (season: Season): Season => ({
    ...withMembers(season, (member) => ({
      ...member,
      picks: member.picks?.map(ourId),
      places: member.places?.map(ourId),
    })),
    honours: season.honours.map((year) => ({
      ...year,
      titles: year.titles.map((title) => ({ ...title, team: renamed(title.team) })),
    })),
  });
  return {
    ...file,
    presets,
    seasons: file.seasons.map((season) =>
      tournamentIdsOf(season).some((id) => held.has(id)) ? season : renamedSeason(season),
    ),
    handOvers: file.handOvers.map(({ id, teams }) => ({ id, teams: teams.map(renamed) })),
    teams: file.teams.map(renamed),
    tournaments: file.tournaments.map((t) =>
      held.has(t.id) ? t : { ...t, entrants: entrantsIn(t).map(renamedEntrant).map(encodeEntrant) },
    ),
    matches: file.matches.map((match) =>
      isHeld(match) ? match : { ...match, teams: perSide((side) => renamed(match.teams[side])) },
    ),
  };
}

/** From their id to ours. An id that the file already uses is never given to another record. */
function idsByName(
  theirs: readonly NamedItem[],
  ours: readonly NamedItem[],
  mentioned: readonly NamedItem[],
): Map<string, string> {
  const [used, ourIds] = [byId(mentioned), byId(ours)];
  const free = new Map(ours.filter(({ id }) => !used.has(id)).map((r) => [keyOf(r, r.name), r.id]));
  const ids = new Map<string, string>();
  for (const record of theirs) {
    const key = keyOf(record, record.name);
    const id = free.get(key);
    if (id === undefined || ourIds.has(record.id)) continue;
    ids.set(record.id, id);
    free.delete(key);
  }
  return ids;
}

/** Numbers each incoming name that is taken. A record with one of our ids replaces ours. */
export function withFreeNames<T extends NamedItem>(
  incoming: readonly T[],
  ours: readonly T[],
): T[] {
  const replaced = byId(incoming);
  const taken = new Set(ours.filter(({ id }) => !replaced.has(id)).map((r) => keyOf(r, r.name)));
  return incoming.map((record) => {
    const name = freeName(record.name, { has: (key) => taken.has(keyOf(record, key)) });
    taken.add(keyOf(record, name));
    return { ...record, name };
  });
}
