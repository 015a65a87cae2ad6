import { ordinal } from '../base/words';
import type { Entrant } from '../tournament/setup/entrant';
import type { Tournament } from '../tournament/tournament';
import { placingsOf } from '../tournament/view/placings';
import { championOf, hasWithdrawn, progressOf } from '../tournament/view/progress';
import { tablesOf } from '../tournament/view/table';
import {
  competitionAt,
  nameAt,
  placesOf,
  tournamentAt,
  type MemberPlace,
  type OpenSeason,
} from './open-season';
import type { FieldSource } from './season';

/** A place in a field that is earned, and not picked. */
export interface AutomaticPlace {
  /** "1st in Harbour", "Harbour champion" */
  readonly label: string;
  /** Who holds it as things stand. Null if nobody does yet. */
  readonly team: Entrant | null;
  /** The name of what must end before the place is sure. Null once it is. */
  readonly waitsFor: string | null;
}

/** A table, or the placings of a knockout. Teams that withdrew are left out. */
interface Ranking {
  readonly name: string;
  readonly teams: readonly Entrant[];
  readonly finished: boolean;
}

/** Source by source. From several tables, every first place comes before any second. */
export function automaticPlaces(open: OpenSeason, place: MemberPlace): AutomaticPlace[] {
  return (place.competition.field?.sources ?? []).flatMap((source) => {
    const from = competitionAt(open.season, source.from);
    if (!from) return [];
    const origins = placesOf(open, from);
    if (origins.length === 0) return [{ label: from.name, team: null, waitsFor: from.name }];
    const lists = origins.flatMap((origin) =>
      earnedIn(tournamentAt(open, origin), origin, source, place.group),
    );
    const ranked = lists.flatMap((list) => list.map((earned, rank) => ({ earned, rank })));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ earned }) => earned);
  });
}

/** One list for each table of the tournament or, given a `group`, for that table alone. */
function earnedIn(
  tournament: Tournament | undefined,
  origin: MemberPlace,
  source: FieldSource,
  group: string,
): AutomaticPlace[][] {
  const name = nameAt(origin);
  if (source.kind === 'champions') {
    const finished = tournament && progressOf(tournament).finished;
    const team = finished ? championOf(tournament) : null;
    // A final that nobody won earns no place.
    if (finished && !team) return [];
    const label = `${origin.group || name} champion`;
    return [[{ label, team, waitsFor: finished ? null : name }]];
  }
  if (!tournament) return [[{ label: `From ${name}`, team: null, waitsFor: name }]];
  const rankings = rankingsOf(tournament, name).filter((each) => !group || each.name === group);
  return rankings.map((ranking) => {
    if (source.kind === 'everyone') {
      const bySeed = ranking.teams.toSorted((a, b) => a.seed - b.seed);
      return bySeed.map((team) => ({ label: ranking.name, team, waitsFor: null }));
    }
    return ranking.teams.slice(source.first - 1, source.last).map((team, index) => ({
      label: `${ordinal(source.first + index)} in ${ranking.name}`,
      team,
      waitsFor: ranking.finished ? null : name,
    }));
  });
}

// A season asks for the same tables once for each of its conferences.
const rankings = new WeakMap<Tournament, readonly Ranking[]>();

function rankingsOf(tournament: Tournament, name: string): Ranking[] {
  const known = rankings.get(tournament) ?? rank(tournament);
  rankings.set(tournament, known);
  return known.map((ranking) => ({ ...ranking, name: ranking.name || name }));
}

function rank(tournament: Tournament): Ranking[] {
  const present = (rows: readonly { entrant: Entrant }[]): Entrant[] =>
    rows.map(({ entrant }) => entrant).filter((entrant) => !hasWithdrawn(tournament, entrant));
  const tables = tablesOf(tournament);
  if (tables.length === 0) {
    const { finished } = progressOf(tournament);
    return [{ name: '', teams: present(placingsOf(tournament)), finished }];
  }
  return tables.map(({ section, rows, finished }) => ({
    name: section.name,
    teams: present(rows),
    finished,
  }));
}

/** The ids of the teams that hold these places, each once. */
export function holdersOf(places: readonly AutomaticPlace[]): string[] {
  return [...new Set(places.flatMap(({ team }) => team?.id ?? []))];
}

export function awaitedBy(places: readonly AutomaticPlace[]): string[] {
  return [...new Set(places.flatMap(({ waitsFor }) => waitsFor ?? []))];
}
