import { ok, refuse, type Result } from '../../base/result';
import type { Sport } from '../../sports/core/sport';
import type { Entrant } from '../setup/entrant';
import { hasTables, type Format } from '../setup/format';
import type { OwnSchedule } from '../setup/schedule';
import { BY_WINS } from '../setup/table-points';
import { layDoubleKnockout } from './double-knockout';
import { layKnockout } from './knockout';
import { layGroups, layLeague, laySwiss } from './league';
import { laySchedule } from './own-schedule';
import { Planner } from './planner';
import { layPlayoffs } from './playoffs';

/** The plan of a format, for entrants given in seed order. */
export function layOut(
  format: Format,
  entrants: readonly Entrant[],
  sport: Pick<Sport, 'lowWins'>,
): Planner {
  const planner = plannerFor(format, entrants, sport);
  if (format.kind === 'knockout') layKnockout(planner, format, entrants);
  else if (format.kind === 'double-knockout') layDoubleKnockout(planner, format, entrants);
  else if (format.kind === 'swiss') laySwiss(planner, format, entrants);
  else layLeague(planner, format, entrants);
  if (hasTables(format) && format.advance > 0) layPlayoffs(planner, format, planner.groups);
  return planner;
}

/** The plan of a league that has its own schedule. It refuses the first row that does not fit. */
export function layOutSchedule(
  format: Format,
  entrants: readonly Entrant[],
  sport: Pick<Sport, 'lowWins'>,
  schedule: OwnSchedule,
): Result<Planner> {
  const planner = plannerFor(format, entrants, sport);
  layGroups(planner, format, entrants);
  const misfit = laySchedule(planner, schedule);
  if (misfit >= 0) return refuse(`Line ${misfit + 1} of its schedule cannot be read.`);
  if (format.advance > 0) layPlayoffs(planner, format, planner.groups);
  return ok(planner);
}

function plannerFor(
  { kind, roundSettings, points = BY_WINS, rankBy, allCount = false }: Format,
  entrants: readonly Entrant[],
  { lowWins }: Pick<Sport, 'lowWins'>,
): Planner {
  const byShare = rankBy === 'share' && kind !== 'swiss';
  const planner = new Planner(roundSettings, { points, lowWins, byShare, allCount });
  for (const entrant of entrants) planner.addEntrant(entrant);
  return planner;
}
