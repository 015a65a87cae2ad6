import { deriveSeed, shuffled } from '../dice/seeded';
import { resultsIn } from '../records/results';
import type { Entrant } from '../tournament/setup/entrant';
import type { Tournament } from '../tournament/tournament';
import { groupOf, hasWithdrawn, progressOf } from '../tournament/view/progress';
import { automaticPlaces, awaitedBy, holdersOf, type AutomaticPlace } from './automatic-places';
import {
  competitionsBefore,
  memberAt,
  nameAt,
  placesOf,
  tournamentAt,
  tournamentsOf,
  type MemberPlace,
  type OpenSeason,
} from './open-season';
import { seasonRatings, UNRATED, type SeasonRating } from './rating';
import type { Competition } from './season';

/** A team that could be in a field. */
export interface FieldCandidate extends SeasonRating {
  readonly team: Entrant;
  /** Its conference or division. Empty if the season has only one. */
  readonly table: string;
  /** The automatic place that it holds, if any: "1st in Harbour". */
  readonly earned: string | null;
}

/** All that goes into choosing the field of one tournament. */
export interface FieldSelection {
  /** Best rated first. */
  readonly candidates: readonly FieldCandidate[];
  readonly automatic: readonly AutomaticPlace[];
  /** Team ids in seed order: the automatic places and the best of the rest. */
  readonly proposed: readonly string[];
  /** The same, with the organiser's changes. */
  readonly chosen: readonly string[];
  /** What must end before the field can be set. Until then it is only as things stand. */
  readonly awaited: readonly string[];
}

export function selectionFor(open: OpenSeason, place: MemberPlace): FieldSelection {
  const { competition, group } = place;
  const automatic = automaticPlaces(open, place);
  const earned = new Map(automatic.toReversed().map(({ team, label }) => [team?.id, label]));
  const candidates = ratedTeams(open, competition)
    .filter(({ table, team }) => group === '' || table === group || earned.has(team.id))
    .map((rated) => ({ ...rated, earned: earned.get(rated.team.id) ?? null }));

  const holders = holdersOf(automatic);
  // A title that is still to be won keeps a place open.
  const unclaimed = automatic.filter(({ team }) => !team).length;
  const room = Math.max(0, (competition.field?.size ?? 0) - holders.length - unclaimed);
  const atLarge = candidates.filter((each) => each.earned === null).slice(0, room);
  const byPlace = [...holders, ...atLarge.map(({ team }) => team.id)];
  const ids = candidates.map(({ team }) => team.id);
  const proposed = seeded(byPlace, ids, open, place);
  const chosen = withPicks(place, holders, new Set(ids)) ?? proposed;
  return { candidates, automatic, proposed, chosen, awaited: awaitedFor(open, place) };
}

/** The names of the tournaments that must end before a field can be set. */
export function awaitedFor(open: OpenSeason, place: MemberPlace): string[] {
  const { competition } = place;
  if (competition.field?.sources.length !== 0) return awaitedBy(automaticPlaces(open, place));
  // With no automatic places, the picks go by everything before.
  return competitionsBefore(open.season, competition)
    .flatMap((earlier) => placesOf(open, earlier))
    .filter((earlier) => {
      const tournament = tournamentAt(open, earlier);
      return !tournament || !progressOf(tournament).finished;
    })
    .map(nameAt);
}

function seeded(
  byPlace: readonly string[],
  byRating: readonly string[],
  { season }: OpenSeason,
  { competition, group }: MemberPlace,
): readonly string[] {
  const seeding = competition.field?.seeding;
  if (seeding === 'place') return byPlace;
  if (seeding === 'random') {
    return shuffled(byPlace, deriveSeed(competition.key, `${season.id} ${group}`));
  }
  const inField = new Set(byPlace);
  return byRating.filter((id) => inField.has(id));
}

/** The organiser's picks, and any team that has earned a place since they were made. */
function withPicks(
  place: MemberPlace,
  holders: readonly string[],
  eligible: ReadonlySet<string>,
): string[] | null {
  const { picks, places = holders } = memberAt(place) ?? {};
  if (!picks) return null;
  const since = holders.filter((id) => !places.includes(id));
  return [...new Set([...picks, ...since])].filter((id) => eligible.has(id));
}

type RatedCandidate = Omit<FieldCandidate, 'earned'>;

// Every conference's tournament, and every pick, asks for the same ratings.
const rated = new WeakMap<OpenSeason['tournaments'], Map<string, readonly RatedCandidate[]>>();

/** Every team of the competitions before this one, best first, by their results there. */
function ratedTeams(open: OpenSeason, competition: Competition): readonly RatedCandidate[] {
  const before = competitionsBefore(open.season, competition);
  const key = JSON.stringify(before.map(({ key, name }) => [key, name]));
  const known = rated.get(open.tournaments) ?? new Map<string, readonly RatedCandidate[]>();
  const teams = known.get(key) ?? rateTeams(open, before);
  rated.set(open.tournaments, known.set(key, teams));
  return teams;
}

function rateTeams(open: OpenSeason, before: readonly Competition[]): RatedCandidate[] {
  const ratings = seasonRatings(resultsIn(before.flatMap((each) => tournamentsOf(open, each))));
  const divided = before.filter(({ field }) => !field).length > 1;
  const teams = new Map<string, RatedCandidate>();
  for (const earlier of before) {
    for (const tournament of tournamentsOf(open, earlier)) {
      for (const team of tournament.entrants) {
        if (teams.has(team.id) || hasWithdrawn(tournament, team)) continue;
        const table = tableOf(tournament, team) || (divided ? earlier.name : '');
        teams.set(team.id, { team, table, ...(ratings.get(team.id) ?? UNRATED) });
      }
    }
  }
  return [...teams.values()].sort((a, b) => b.rating - a.rating);
}

function tableOf(tournament: Tournament, { key }: Entrant): string {
  return groupOf(tournament, key)?.section.name ?? '';
}
