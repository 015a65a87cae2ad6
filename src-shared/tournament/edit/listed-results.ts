import { at } from '../../base/arrays';
import { ok, refuse, type Result } from '../../base/result';
import type { Match } from '../../match/match';
import { hasGroups } from '../setup/groups';
import { playingOrder, roundsOfListed, type ListedFixture } from '../setup/schedule';
import { rowName } from '../setup/schedule-faults';
import type { Setup } from '../setup/setup';
import type { Tournament } from '../tournament';
import { openMeeting } from '../view/meeting';
import { createTournament, type Origin } from './create';
import { editOf, type Edit } from './edit';
import { typeScore } from './results';

/** `createTournament`, with each score of its schedule as a typed result. One bad score refuses all. */
export function createWithResults(setup: Setup, origin: Origin): Result<Edit> {
  const made = createTournament(setup, origin);
  if (!made.ok) return made;
  const listed = (hasGroups(setup.format) && setup.schedule) || [];
  const rows = playingOrder(listed, roundsOfListed(listed).numbers);
  return withListedResults(made.value, listed, rows, 0, origin.now);
}

/** Records the scores of `listed`. `rows` are its places in the order of their keys, from `first`. */
export function withListedResults(
  from: Tournament,
  listed: readonly ListedFixture[],
  rows: readonly number[],
  first: number,
  now: number,
): Result<Edit> {
  // Seating after every result would take a season far longer than recording it.
  const { stations, ...unseated } = from;
  let tournament: Tournament = unseated;
  const matches: Match[] = [];
  for (const [place, row] of rows.entries()) {
    const score = at(listed, row).score?.trim();
    if (!score) continue;
    const meeting = openMeeting(tournament, first + place);
    if (!meeting) return refuse(`${rowName(row)} has a score for a team that has withdrawn.`);
    const edit = typeScore(tournament, meeting.id, score, now);
    const { home, visitor } = meeting.teams;
    if (!edit.ok) return refuse(`${rowName(row)}, ${home.name} v ${visitor.name}: ${edit.reason}`);
    tournament = edit.value.tournament;
    matches.push(...edit.value.matches);
  }
  return ok(editOf(stations ? { ...tournament, stations } : tournament, { matches }));
}
