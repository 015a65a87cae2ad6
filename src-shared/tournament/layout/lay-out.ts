import type { Sport } from '../../sports/core/sport';
import type { Entrant } from '../setup/entrant';
import { hasTables, type Format } from '../setup/format';
import { BY_WINS } from '../setup/table-points';
import { layDoubleKnockout } from './double-knockout';
import { layKnockout } from './knockout';
import { layLeague, laySwiss } from './league';
import { Planner } from './planner';
import { layPlayoffs } from './playoffs';

/** The plan of a format, for entrants given in seed order. */
export function layOut(
  format: Format,
  entrants: readonly Entrant[],
  { lowWins }: Pick<Sport, 'lowWins'>,
): Planner {
  const planner = new Planner(format.roundSettings, { points: format.points ?? BY_WINS, lowWins });
  for (const entrant of entrants) planner.addEntrant(entrant);
  if (format.kind === 'knockout') layKnockout(planner, format, entrants);
  else if (format.kind === 'double-knockout') layDoubleKnockout(planner, format, entrants);
  else if (format.kind === 'swiss') laySwiss(planner, format, entrants);
  else layLeague(planner, format, entrants);
  if (hasTables(format) && format.advance > 0) layPlayoffs(planner, format, planner.groups);
  return planner;
}
