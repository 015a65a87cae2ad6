import { at } from '../../result';
import type { Row } from '../journal';
import { makeRows, parseRows, withRow } from '../rows';
import type { Tournament } from '../tournament';
import { fieldOf } from './field';
import { Ledger } from './ledger';
import { announce, pairAgain } from './swiss';

const ledgers = new WeakMap<Tournament, Ledger>();

/** Do not keep the ledger: `appended` may hand it on to a later tournament. */
export function ledgerOf(tournament: Tournament): Ledger {
  let ledger = ledgers.get(tournament);
  if (!ledger) {
    ledger = new Ledger(fieldOf(tournament), tournament.seed);
    for (const row of parseRows<Row>(tournament.journal)) ledger.apply(row);
    ledgers.set(tournament, ledger);
  }
  return ledger;
}

/**
 * Adds rows that are known to fit, and any Swiss pairings that follow. The ledger moves on to
 * the new tournament, so this takes constant time; the old one, if read again, is opened afresh.
 */
export function appended(tournament: Tournament, rows: readonly Row[], now: number): Tournament {
  const ledger = ledgerOf(tournament);
  ledgers.delete(tournament);
  for (const row of rows) {
    if (!ledger.apply(row)) throw new Error(`The row ${JSON.stringify(row)} does not fit.`);
  }
  const journal = [...rows, ...announce(ledger)].reduce(withRow, tournament.journal);
  const next = { ...tournament, journal, updatedAt: now };
  ledgers.set(next, ledger);
  return next;
}

/**
 * Reads a changed journal from the start, dropping each row that no longer fits. A Swiss round
 * is paired again only if a winner before it differs from those in `before`.
 */
export function rewritten(
  tournament: Tournament,
  rows: readonly Row[],
  before: Ledger,
): Tournament {
  const ledger = new Ledger(fieldOf(tournament), tournament.seed);
  for (const row of rows) {
    if (row[0] === 'paired' && ledger.roundToPair() === row[1]) {
      const { first } = at(at(ledger.plan.stages, 0).rounds, row[1]);
      const earlier = ledger.winners.subarray(0, first);
      const stands = earlier.every((winner, fixture) => winner === before.winners[fixture]);
      ledger.apply(stands ? row : pairAgain(ledger, row));
    } else {
      ledger.apply(row);
    }
  }
  announce(ledger);
  const next = { ...tournament, journal: makeRows(ledger.rows) };
  ledgers.set(next, ledger);
  return next;
}
