import {
  memberAt,
  nameAt,
  placesOf,
  type MemberPlace,
  type OpenSeason,
} from '../../../src-shared/season/open-season';
import type { Competition } from '../../../src-shared/season/season';
import { awaitedFor } from '../../../src-shared/season/selection';
import type { SummariesById } from '../../../src-shared/season/summary';
import type { TournamentSummary } from '../../../src-shared/tournament/summary';
import type { Route } from '../../state/router.svelte';

/** One tournament of a season, as its screen lists it. */
export interface MemberRow {
  readonly place: MemberPlace;
  readonly name: string;
  /** Null until its field is set. */
  readonly summary: TournamentSummary | null;
  /** What its field waits for. Null if it has one, and while the season is being read. */
  readonly awaited: readonly string[] | null;
}

export function memberRowsOf(
  competition: Competition,
  summaries: SummariesById,
  open: OpenSeason | null,
): MemberRow[] {
  const groups = competition.field?.perGroup ? competition.members.map(({ group }) => group) : [''];
  const places = open
    ? placesOf(open, competition)
    : groups.map((group) => ({ competition, group }));
  return places.map((place) => {
    const summary = summaries.get(memberAt(place)?.id ?? '') ?? null;
    const awaited = open && !summary && competition.field ? awaitedFor(open, place) : null;
    return { place, name: nameAt(place), summary, awaited };
  });
}

export function isReady({ awaited }: MemberRow): boolean {
  return awaited?.length === 0;
}

export function isUnderWay({ summary }: MemberRow): boolean {
  return summary !== null && !summary.finished;
}

/** The tournament if it has been made, and otherwise the choosing of its field. */
export function routeTo(
  season: string,
  { place, summary }: Pick<MemberRow, 'place' | 'summary'>,
): Route {
  if (summary) return { screen: 'tournament', id: summary.id };
  return { screen: 'selection', season, competition: place.competition.key, group: place.group };
}
