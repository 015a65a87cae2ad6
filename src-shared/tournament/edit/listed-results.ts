import { at } from '../../base/arrays';
import { ok, refuse, type Result } from '../../base/result';
import { newMatch, type Match } from '../../match/match';
import { hasGroups } from '../setup/groups';
import { listedOutcome } from '../setup/listed-outcome';
import { playingOrder, roundsOfListed, type ListedFixture } from '../setup/schedule';
import { rowName } from '../setup/schedule-faults';
import type { Setup } from '../setup/setup';
import type { Tournament } from '../tournament';
import { matchSetupOf } from '../view/match';
import { openMeeting } from '../view/meeting';
import { createTournament, type Origin } from './create';
import { editOf, type Edit } from './edit';
import { withMatch } from './results';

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
    const { score = '', real } = at(listed, row);
    if (score.trim() === '') continue;
    const meeting = openMeeting(tournament, first + place);
    if (!meeting) return refuse(`${rowName(row)} has a score for a team that has withdrawn.`);
    const setup = matchSetupOf(tournament, meeting, now);
    const outcome = listedOutcome(from.sport, { score, real }, setup.terms);
    const edit = outcome.ok
      ? withMatch(
          tournament,
          meeting,
          { ...newMatch(setup, 'person'), outcome: outcome.value },
          now,
        )
      : outcome;
    const { home, visitor } = meeting.teams;
    if (!edit.ok) return refuse(`${rowName(row)}, ${home.name} v ${visitor.name}: ${edit.reason}`);
    tournament = edit.value.tournament;
    matches.push(...edit.value.matches);
  }
  return ok(editOf(stations ? { ...tournament, stations } : tournament, { matches }));
}
