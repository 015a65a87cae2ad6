import { at } from '../../result';
import { entrantFrom, type Entrant, type TeamRow } from '../entrant';
import type { Format } from '../format';
import { layDoubleKnockout } from '../layout/double-knockout';
import { layKnockout, layPlayoffs } from '../layout/knockout';
import { layLeague, laySwiss } from '../layout/league';
import { Planner, type Plan } from '../layout/plan';
import { splitRows } from '../rows';
import type { Tournament } from '../tournament';

/** All of a tournament that no result can change. */
export interface Field {
  readonly format: Format;
  readonly plan: Plan;
  readonly size: number;
  /** By index in seed order, from 0. Each is made when it is first asked for. */
  entrant(team: number): Entrant;
}

const known = new WeakMap<Format, Pick<Tournament, 'teams' | 'draw'> & { field: Field }>();

export function fieldOf({ format, teams, draw }: Tournament): Field {
  const found = known.get(format);
  if (found?.teams === teams && found.draw === draw) return found.field;

  const rows = splitRows(teams);
  const size = rows.length;
  const plan = new Planner();
  if (format.kind === 'knockout') layKnockout(plan, format, size, draw);
  else if (format.kind === 'double-knockout') layDoubleKnockout(plan, format, size);
  else if (format.kind === 'swiss') laySwiss(plan, format, size);
  else layLeague(plan, format, size);
  if (plan.groups.length > 0 && format.advance > 0) layPlayoffs(plan, format);

  const entrants = new Array<Entrant | undefined>(size);
  const entrant = (team: number): Entrant =>
    (entrants[team] ??= entrantFrom(JSON.parse(at(rows, team)) as TeamRow, team, draw));
  const field = { format, plan, size, entrant };
  known.set(format, { teams, draw, field });
  return field;
}
