import { at } from '../base/arrays';
import { freeName } from '../base/name';
import { ok, refuse, type Result } from '../base/result';
import { followingName } from '../base/season-name';
import { counted } from '../base/words';
import { nextSeason } from '../tournament/edit/copies';
import { createTournament, type Origin } from '../tournament/edit/create';
import { editOf, type Edit } from '../tournament/edit/edit';
import type { Entrant } from '../tournament/setup/entrant';
import type { Setup } from '../tournament/setup/setup';
import type { Tournament } from '../tournament/tournament';
import { placingsOf } from '../tournament/view/placings';
import { progressOf } from '../tournament/view/progress';
import { followFields } from './follow';
import { nameAt, placesOf, tournamentAt, tournamentsOf, type OpenSeason } from './open-season';
import type { Competition, Season, SeasonHonours } from './season';
import { seasonEditOf, type SeasonEdit } from './season-edit';
import { plainTeam, tournamentName } from './set-field';

/** The teams that change places between two divisions, best first. */
export interface Promotion {
  readonly upper: Competition;
  readonly lower: Competition;
  readonly up: readonly Entrant[];
  readonly down: readonly Entrant[];
}

interface Division {
  readonly competition: Competition;
  readonly tournament: Tournament;
}

/** The competitions with teams of their own, from the top down, if no team is in two of them. */
function divisionsOf(open: OpenSeason): Division[] {
  const divisions = open.season.competitions
    .filter(({ field }) => !field)
    .flatMap((competition) =>
      tournamentsOf(open, competition).map((tournament) => ({ competition, tournament })),
    );
  const ids = divisions.flatMap(({ tournament }) => tournament.entrants.map(({ id }) => id));
  return divisions.length > 1 && new Set(ids).size === ids.length ? divisions : [];
}

/** How many teams can go up from each division: half of the smallest. 0 without divisions. */
export function mostPromoted(open: OpenSeason): number {
  const sizes = divisionsOf(open).map(({ tournament }) => tournament.entrants.length);
  return sizes.length > 0 ? Math.floor(Math.min(...sizes) / 2) : 0;
}

export function promotionsIn(open: OpenSeason, count: number): Promotion[] {
  const divisions = count > 0 ? divisionsOf(open) : [];
  const placed = ({ tournament }: Division): Entrant[] =>
    placingsOf(tournament).map(({ entrant }) => entrant);
  return divisions.slice(1).map((lower, place) => {
    const upper = at(divisions, place);
    return {
      upper: upper.competition,
      lower: lower.competition,
      up: placed(lower).slice(0, count),
      down: placed(upper).slice(-count),
    };
  });
}

/** Why a season cannot be rolled over yet, if it cannot. */
export function rolloverFault(open: OpenSeason): string | null {
  const unfinished = open.season.competitions
    .flatMap((competition) => placesOf(open, competition))
    .find((place) => {
      const tournament = tournamentAt(open, place);
      return !tournament || !progressOf(tournament).finished;
    });
  if (unfinished) return `This season is not over: ${nameAt(unfinished)} is still to be decided.`;
  const [stale] = followFields(open, 0).changes.filter(({ edit }) => edit);
  return stale ? `The field of ${nameAt(stale.place)} must be brought up to date first.` : null;
}

export function nextSeasonName(season: Season, taken: { has(key: string): boolean }): string {
  return freeName(followingName(season.name), taken);
}

export interface Rollover {
  readonly id: string;
  /** One that `parseName` has passed. */
  readonly name: string;
  readonly promoted: number;
  /** From `rollOfHonour`. */
  readonly honours: readonly SeasonHonours[];
}

/**
 * The season after this one. Tournaments with teams of their own start again, seeded by their
 * placings. The others keep their sources and their format, and wait for their fields.
 */
export function rollOver(
  open: OpenSeason,
  { id, name, promoted, honours }: Rollover,
  newOrigin: () => Origin,
): Result<SeasonEdit> {
  const fault = rolloverFault(open);
  if (fault) return refuse(fault);
  if (promoted > mostPromoted(open)) {
    return refuse(`At most ${counted(mostPromoted(open), 'team')} can go up from a division.`);
  }
  const next: Season = { id, name, promoted, honours, competitions: [] };
  const promotions = promotionsIn(open, promoted);
  const competitions: Competition[] = [];
  const edits: Edit[] = [];
  for (const competition of open.season.competitions) {
    const last = at(tournamentsOf(open, competition), 0);
    const { field } = competition;
    if (field) {
      // What was changed in a single tournament's set-up carries over.
      const format = field.perGroup ? field.format : last.format;
      competitions.push({ ...competition, field: { ...field, format }, members: [] });
      continue;
    }
    const again = nextSeason(last);
    if (!again.ok) return again;
    const setup = withPromotions(again.value, competition, promotions);
    const named = { ...setup, name: tournamentName(next, competition.name) };
    const made = createTournament(named, newOrigin());
    if (!made.ok) return refuse(`${competition.name}: ${made.reason}`);
    edits.push(editOf(made.value));
    competitions.push({ ...competition, members: [{ id: made.value.id, group: '' }] });
  }
  return ok(seasonEditOf({ ...next, competitions }, { edits }));
}

/** Each newcomer takes over the seed, the group and the fixtures of a team that has left. */
function withPromotions(
  setup: Setup,
  division: Competition,
  promotions: readonly Promotion[],
): Setup {
  const arrivals = new Map<string, Entrant>();
  for (const { upper, lower, up, down } of promotions) {
    const [leaving, arriving] =
      upper === division ? [down, up] : lower === division ? [up, down] : [];
    leaving?.forEach(({ id }, place) => arriving && arrivals.set(id, at(arriving, place)));
  }
  const idAfter = (id: string): string => arrivals.get(id)?.id ?? id;
  return {
    ...setup,
    teams: setup.teams.map((team) => {
      const arrival = arrivals.get(team.id);
      const { seed, region, group } = team;
      return arrival ? { ...plainTeam(arrival), seed, region, group } : team;
    }),
    schedule: setup.schedule?.map((fixture) => ({
      ...fixture,
      home: idAfter(fixture.home),
      visitor: idAfter(fixture.visitor),
    })),
  };
}
