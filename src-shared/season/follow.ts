import type { Entrant } from '../tournament/setup/entrant';
import type { Tournament } from '../tournament/tournament';
import type { Edit } from '../tournament/edit/edit';
import { automaticPlaces, awaitedBy, holdersOf, type AutomaticPlace } from './automatic-places';
import type { MemberPlace, OpenSeason } from './open-season';
import { afterEdit, seasonEditOf, withMember, type SeasonEdit } from './season-edit';
import { withTeamsSwapped, type TeamSwap } from './swap-teams';

/** What changed results mean for one later tournament, whose field was set by the old ones. */
export interface FieldChange {
  readonly place: MemberPlace;
  readonly swaps: readonly TeamSwap[];
  /** Teams that have earned a place, where the field has none to give them. */
  readonly leftOut: readonly Entrant[];
  /** Null if nobody moves. */
  readonly edit: Edit | null;
}

/** A tournament whose field stays as it is until its places are sure again. */
export interface FieldInDoubt {
  readonly place: MemberPlace;
  readonly awaited: readonly string[];
}

export interface FollowedFields {
  readonly changes: readonly FieldChange[];
  readonly inDoubt: readonly FieldInDoubt[];
  /** Null if every field still agrees with its sources. */
  readonly edit: SeasonEdit | null;
}

/**
 * Brings the fields that are set into line with the results before them, in order of play, so that
 * one change can lead to the next. At-large picks were the organiser's, and are not made again.
 */
export function followFields(from: OpenSeason, now: number): FollowedFields {
  let open = from;
  const changes: FieldChange[] = [];
  const inDoubt: FieldInDoubt[] = [];
  for (const competition of from.season.competitions) {
    for (const member of competition.members) {
      const tournament = open.tournaments.get(member.id);
      const { field } = competition;
      if (!tournament || !field || !member.places) continue;
      const place = { competition, group: member.group };
      const automatic = automaticPlaces(open, place);
      const awaited = awaitedBy(automatic);
      if (awaited.length > 0) inDoubt.push({ place, awaited });
      const places = holdersOf(automatic);
      if (awaited.length > 0 || places.join('\n') === member.places.join('\n')) continue;

      const moves = movesFor(tournament, member.places, automatic, field.seeding === 'place');
      const edit = moves.swaps.length > 0 ? withTeamsSwapped(tournament, moves.swaps, now) : null;
      if (edit || moves.leftOut.length > 0) changes.push({ place, ...moves, edit });
      const season = withMember(open.season, { ...member, places });
      open = afterEdit(open, seasonEditOf(season, { edits: edit ? [edit] : [] }));
    }
  }
  const edits = changes.flatMap(({ edit }) => edit ?? []);
  return { changes, inDoubt, edit: open === from ? null : seasonEditOf(open.season, { edits }) };
}

/**
 * A team that has earned a place takes the seat of one that has lost its own or, failing that, of
 * the lowest seed that was picked. Where seeds go `byPlace`, the holders then take their seats in
 * their new order.
 */
function movesFor(
  { entrants }: Tournament,
  before: readonly string[],
  automatic: readonly AutomaticPlace[],
  byPlace: boolean,
): Pick<FieldChange, 'swaps' | 'leftOut'> {
  const after = holdersOf(automatic);
  const teams = new Map(automatic.flatMap(({ team }) => (team ? [[team.id, team] as const] : [])));
  // The id of the team in each seat, in seed order.
  const seats = entrants.map(({ id }) => id);
  const unplaced = (id: string): boolean => seats.includes(id) && !teams.has(id);
  const leftOut: Entrant[] = [];
  for (const [id, team] of teams) {
    if (before.includes(id) || seats.includes(id)) continue;
    const samePlace = before[after.indexOf(id)] ?? '';
    const leaving = unplaced(samePlace)
      ? samePlace
      : (before.find(unplaced) ?? seats.findLast(unplaced));
    if (leaving === undefined) leftOut.push(team);
    else seats[seats.indexOf(leaving)] = id;
  }
  if (byPlace) reorder(seats, entrants, before, after);

  const swaps = entrants.flatMap((leaving, seat): TeamSwap[] => {
    const id = seats[seat] ?? leaving.id;
    const arriving = entrants.find((entrant) => entrant.id === id) ?? teams.get(id);
    return arriving && id !== leaving.id ? [{ leaving, arriving }] : [];
  });
  return { swaps, leftOut };
}

/** Gives each place's seat, wherever the organiser had put it, to the team that now holds it. */
function reorder(
  seats: string[],
  entrants: readonly Entrant[],
  before: readonly string[],
  after: readonly string[],
): void {
  after.forEach((id, place) => {
    const due = entrants.findIndex((entrant) => entrant.id === before[place]);
    const held = seats.indexOf(id);
    if (due >= 0 && held >= 0) [seats[due], seats[held]] = [id, seats[due] ?? id];
  });
}
