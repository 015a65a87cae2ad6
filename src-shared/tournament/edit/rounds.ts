import { at } from '../../base/arrays';
import { ok, refuse, type Result } from '../../base/result';
import { planOf } from '../layout/amend';
import type { Plan } from '../layout/plan';
import type { RoundOptions } from '../setup/format';
import { roundNameFault, tidyRoundSettings } from '../setup/round-options';
import type { Tournament } from '../tournament';
import { readyMeetings, refOf } from '../view/meeting';
import { revised, type Edit } from './edit';
import { withPastKept } from './keep-past';

/**
 * Renames rounds, or moves them to or from neutral ground, at any time. Results stay as they were
 * played. A match that was begun starts again if its ground changes.
 */
export function changeRounds(
  tournament: Tournament,
  options: RoundOptions,
  now: number,
): Result<Edit> {
  const fault = roundNameFault(options);
  if (fault) return refuse(fault);
  const { home, playoffHome } = options;
  const { roundSettings } = tidyRoundSettings(options);
  const format = { ...tournament.format, home, playoffHome, roundSettings };
  const plan = planOf({ ...tournament, format });

  const before = sameVenues(tournament.journal.plan, plan) ? tournament : withPastKept(tournament);
  const journal = before.journal.rewritten(before.journal.events, plan);
  const moved = readyMeetings(before)
    .filter((meeting) => meeting.neutral !== journal.state.isNeutral(refOf(meeting)))
    .map(({ matchId }) => matchId);
  const edit = revised(before, { ...before, format, journal, updatedAt: now });
  return ok({ ...edit, discarded: [...new Set([...edit.discarded, ...moved])] });
}

function sameVenues(a: Plan, b: Plan): boolean {
  return a.stages.every((stage, place) => {
    const { home, rounds } = at(b.stages, place);
    const agree = stage.rounds.every(({ neutral }, index) => neutral === at(rounds, index).neutral);
    return agree && stage.home === home;
  });
}
