import type { Edit } from '../tournament/edit/edit';
import {
  competitionAt,
  memberAt,
  placesOf,
  type MemberPlace,
  type OpenSeason,
} from './open-season';
import { withMembers, type Competition, type Season, type SeasonMember } from './season';

/** What an operation on a season would do. Nothing has happened until it is stored. */
export interface SeasonEdit {
  readonly season: Season;
  /** Its tournaments that are new or changed. */
  readonly edits: readonly Edit[];
  /** The ids of tournaments to remove, with their matches. */
  readonly removed: readonly string[];
}

export function seasonEditOf(season: Season, parts: Partial<SeasonEdit> = {}): SeasonEdit {
  return { season, edits: parts.edits ?? [], removed: parts.removed ?? [] };
}

/** The season as it would be once an edit is stored. */
export function afterEdit(open: OpenSeason, { season, edits, removed }: SeasonEdit): OpenSeason {
  const tournaments = new Map(open.tournaments);
  for (const id of removed) tournaments.delete(id);
  for (const { tournament } of edits) tournaments.set(tournament.id, tournament);
  return { season, tournaments };
}

export function withCompetition(season: Season, changed: Competition): Season {
  const place = season.competitions.findIndex(({ key }) => key === changed.key);
  const competitions =
    place < 0 ? [...season.competitions, changed] : season.competitions.with(place, changed);
  return { ...season, competitions };
}

/** The season with one tournament's entry replaced. */
export function withMember(season: Season, member: SeasonMember): Season {
  return withMembers(season, (old) => (old.id === member.id ? member : old));
}

/**
 * Gives one tournament an entry with these parts. The others of its competition get theirs too, so
 * that a list can tell from the season alone how many are still to come.
 */
export function withEntry(
  open: OpenSeason,
  { competition: { key }, group }: MemberPlace,
  parts: Pick<SeasonMember, 'picks' | 'places'>,
  newId: () => string,
): Competition {
  const competition = competitionAt(open.season, key);
  if (!competition) throw new Error('That competition is no longer part of the season.');
  const members = placesOf(open, competition).map((place): SeasonMember => {
    const member = memberAt(place) ?? { id: newId(), group: place.group };
    return place.group === group ? { id: member.id, group, ...parts } : member;
  });
  return { ...competition, members };
}
