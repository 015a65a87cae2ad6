import { freeName } from '../base/name';
import { ok, refuse, type Result } from '../base/result';
import { inSeason } from '../base/season-name';
import { listed } from '../base/words';
import type { Team } from '../teams/team';
import { createTournament, type Origin } from '../tournament/edit/create';
import { editOf, type Edit } from '../tournament/edit/edit';
import type { Setup } from '../tournament/setup/setup';
import { holdersOf } from './automatic-places';
import {
  allTournaments,
  memberAt,
  nameAt,
  tournamentAt,
  type MemberPlace,
  type OpenSeason,
} from './open-season';
import type { Season } from './season';
import {
  seasonEditOf,
  withCompetition,
  withEntry,
  withMember,
  type SeasonEdit,
} from './season-edit';
import { selectionFor, type FieldSelection } from './selection';

/** A team as it is, without its place in the tournament that it comes from. */
export function plainTeam({ id, name, short, colour, handicaps, style, ratings }: Team): Team {
  return { id, name, short, colour, handicaps, style, ...(ratings && { ratings }) };
}

/** The name of one of a season's tournaments, with the season's year and within the limit. */
export function tournamentName(season: Season, name: string): string {
  return freeName(inSeason(name, season.name), new Set());
}

/** The chosen teams, under the sport, rules and handicaps of the season's first tournament. */
export function setupFor(
  open: OpenSeason,
  place: MemberPlace,
  { candidates, chosen }: FieldSelection,
): Result<Setup> {
  const [first] = allTournaments(open);
  const { field } = place.competition;
  if (!first || !field) return refuse('There is no earlier tournament to take its teams from.');
  const teams = new Map(candidates.map(({ team }) => [team.id, plainTeam(team)]));
  return ok({
    name: tournamentName(open.season, nameAt(place)),
    sport: first.sport,
    rules: first.rules,
    policy: first.policy,
    format: field.format,
    teams: chosen.flatMap((id) => teams.get(id) ?? []),
    seeding: 'list',
    stationCount: first.stations?.count,
  });
}

/** Makes these tournaments, each with the teams chosen for it. All are made, or none. */
export function setFields(
  open: OpenSeason,
  places: readonly MemberPlace[],
  newOrigin: () => Origin,
): Result<SeasonEdit> {
  let { season } = open;
  const edits: Edit[] = [];
  for (const place of places) {
    const name = nameAt(place);
    if (tournamentAt(open, place)) return refuse(`${name} has its field already.`);
    const selection = selectionFor(open, place);
    if (selection.awaited.length > 0) {
      return refuse(`${name} waits for ${listed(selection.awaited)}.`);
    }
    const parts = { places: holdersOf(selection.automatic) };
    const competition = withEntry({ ...open, season }, place, parts, () => newOrigin().id);
    const id = memberAt({ ...place, competition })?.id;
    if (id === undefined) return refuse(`${name} is no longer part of the season.`);
    const setup = setupFor(open, place, selection);
    const made = setup.ok ? createTournament(setup.value, { ...newOrigin(), id }) : setup;
    if (!made.ok) return refuse(`${name}: ${made.reason}`);
    edits.push(editOf(made.value));
    season = withCompetition(season, competition);
  }
  return ok(seasonEditOf(season, { edits }));
}

/** Keeps the organiser's choice of teams and seeds. Null goes back to the proposal. */
export function pickTeams(
  open: OpenSeason,
  place: MemberPlace,
  picks: readonly string[] | null,
  newId: () => string,
): SeasonEdit {
  const places = holdersOf(selectionFor(open, place).automatic);
  const competition = withEntry(open, place, picks ? { picks, places } : {}, newId);
  return seasonEditOf(withCompetition(open.season, competition));
}

/** Removes a tournament so that its field can be chosen again, starting from the one it had. */
export function reopenField(open: OpenSeason, place: MemberPlace): SeasonEdit {
  const [member, tournament] = [memberAt(place), tournamentAt(open, place)];
  if (!member || !tournament) return seasonEditOf(open.season);
  const picks = tournament.entrants.map(({ id }) => id);
  const season = withMember(open.season, { ...member, picks });
  return seasonEditOf(season, { removed: [member.id] });
}
