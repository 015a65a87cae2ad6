import { ok, refuse, type Result } from '../../base/result';
import type { SportCatalogue } from '../../sports/core/catalogue';
import { asDrawn, readPlan, type PlanBasis } from '../../tournament/layout/amend';
import { Journal } from '../../tournament/play/journal';
import { linesFit, regionOrderFault } from '../../tournament/setup/draw';
import { formatFaults } from '../../tournament/setup/faults';
import { withStationsFilled, type Tournament } from '../../tournament/tournament';
import { decodeEntrants, decodeEvents } from './decode-rows';
import type { StoredTournament } from './stored-tournament';

/**
 * Opens a tournament that has passed `storedTournamentSchema`. A row that cannot be read, or does
 * not fit the rows before it, is never skipped: the refusal names its line.
 */
export function decodeTournament(
  stored: StoredTournament,
  sports: SportCatalogue,
): Result<Tournament> {
  const { id, name, seed, rules, policy, format, copyOf, createdAt, updatedAt } = stored;
  const sport = sports.find(stored.sport);
  if (!sport) return refuse(`There is no sport called “${stored.sport}”.`);
  const entrants = decodeEntrants(stored.entrants);
  if (!entrants.ok) return entrants;
  const { schedule, amendments } = stored;
  const basis = { sport, format, entrants: entrants.value, schedule, amendments };
  const fault = layoutFault(basis);
  if (fault) return refuse(fault);
  const plan = readPlan(basis);
  if (!plan.ok) return plan;
  const events = decodeEvents(stored.journal, stored.terms ?? []);
  if (!events.ok) return events;
  const journal = Journal.read(plan.value, seed, events.value);
  if (!journal.ok) return journal;
  if (journal.value.state.roundToPair()) return refuse('A round has no pairings.');
  return ok(
    withStationsFilled({
      id,
      name,
      sport,
      seed,
      rules,
      policy,
      format,
      entrants: entrants.value,
      ...(schedule && { schedule }),
      ...(amendments && { amendments }),
      journal: journal.value,
      copyOf,
      createdAt,
      updatedAt,
      ...(stored.outset && { outset: stored.outset }),
      ...(stored.stations && { stations: stored.stations }),
    }),
  );
}

/** Why a format cannot be laid out for these entrants, if it cannot. */
function layoutFault(basis: PlanBasis): string | null {
  const { format, entrants } = basis;
  const drawn = asDrawn(basis);
  const [fault] = formatFaults(format, drawn, basis.schedule !== undefined);
  if (fault) return fault.reason;
  if (new Set(entrants.map(({ key }) => key)).size < entrants.length) {
    return 'Two of its teams have the same key.';
  }
  if (entrants.some(({ seed }, place) => seed !== place + 1)) {
    return 'Its teams are not in seed order.';
  }
  if (!linesFit(entrants, format) || (drawn !== entrants && !linesFit(drawn, format))) {
    return 'Its regions and seed lines do not fit its teams.';
  }
  return regionOrderFault(format, drawn);
}
