import type { Tournament } from '../tournament/tournament';
import { tournamentIdsOf, type Competition, type Season, type SeasonMember } from './season';

/** A season with those of its tournaments that have been made, by id. */
export interface OpenSeason {
  readonly season: Season;
  readonly tournaments: ReadonlyMap<string, Tournament>;
}

/** One tournament of a season, whether or not it has been made. */
export interface MemberPlace {
  readonly competition: Competition;
  /** As in `SeasonMember`. */
  readonly group: string;
}

export function competitionAt({ competitions }: Season, key: number): Competition | undefined {
  return competitions.find((competition) => competition.key === key);
}

export function competitionsBefore(season: Season, { key }: Competition): readonly Competition[] {
  const place = season.competitions.findIndex((competition) => competition.key === key);
  return place < 0 ? season.competitions : season.competitions.slice(0, place);
}

/** In order of play. */
export function allTournaments({ season, tournaments }: OpenSeason): Tournament[] {
  return tournamentIdsOf(season).flatMap((id) => tournaments.get(id) ?? []);
}

export function tournamentsOf(open: OpenSeason, { members }: Competition): Tournament[] {
  return members.flatMap(({ id }) => open.tournaments.get(id) ?? []);
}

export function memberAt({ competition, group }: MemberPlace): SeasonMember | undefined {
  return competition.members.find((member) => member.group === group);
}

export function tournamentAt(open: OpenSeason, place: MemberPlace): Tournament | undefined {
  return open.tournaments.get(memberAt(place)?.id ?? '');
}

/**
 * The names of a competition's tables, if it is one tournament with several. Independents, who do
 * not play each other, are left out.
 */
export function tableNamesOf(open: OpenSeason, competition: Competition | undefined): string[] {
  if (!competition || competition.field?.perGroup) return [];
  const groups = tournamentsOf(open, competition)[0]?.journal.plan.groups ?? [];
  if (groups.length < 2) return [];
  return groups.flatMap(({ section }) => (section.rounds.length > 0 ? section.name : []));
}

/** Every tournament that a competition has or will have. */
export function placesOf(open: OpenSeason, competition: Competition): MemberPlace[] {
  const { field, members } = competition;
  if (!field?.perGroup) return [{ competition, group: '' }];
  const source = competitionAt(open.season, field.sources[0]?.from ?? -1);
  // One that was made stays, even if its table has since been given another name.
  const made = members.filter(({ id }) => open.tournaments.has(id)).map(({ group }) => group);
  const groups = new Set([...tableNamesOf(open, source), ...made]);
  return [...groups].map((group) => ({ competition, group }));
}

/** "National Championship", or "Harbour Tournament" for the table called Harbour. */
export function nameAt({ competition, group }: MemberPlace): string {
  return group === '' ? competition.name : `${group} Tournament`;
}
