import type { z } from 'zod';
import { ok, refuse, type Result } from '../result';
import { sportById } from '../sports/list';
import { completeSettings } from '../sports/settings';
import { checkDraw } from './draw';
import { entrantFrom, teamRowSchema } from './entrant';
import { checkSetup } from './faults';
import { rowSchema } from './journal';
import { fieldOf } from './play/field';
import { Ledger } from './play/ledger';
import { splitRows } from './rows';
import type { Tournament } from './tournament';

/** The full check of a tournament from outside, beyond its schema: set-up, teams and results. */
export function checkTournament(tournament: Tournament): Result<Tournament> {
  const teams = checkRows(tournament.teams, teamRowSchema, 'team list');
  if (!teams.ok) return teams;
  const applicants = teams.value.map((row, index) => entrantFrom(row, index, null));
  const [fault] = checkSetup({ ...tournament, teams: applicants, seeding: 'list' }).faults;
  if (fault) return refuse(fault.reason);
  const { draw, format } = tournament;
  if (draw && (format.kind !== 'knockout' || !checkDraw(draw, applicants.length))) {
    return refuse('Its regions and seed lines do not fit its teams.');
  }
  const rows = checkRows(tournament.journal, rowSchema, 'results');
  if (!rows.ok) return rows;
  const { handicap } = sportById(tournament.sport);
  const ledger = new Ledger(fieldOf(tournament), tournament.seed);
  for (const [index, row] of rows.value.entries()) {
    const handicaps = (row[0] === 'handicaps' && row[5]) || [];
    const sound = handicaps.every((given) => completeSettings(handicap, given).ok);
    if (!sound || !ledger.apply(row)) {
      return refuse(`Line ${index + 1} of its results does not fit the lines before it.`);
    }
  }
  return ledger.roundToPair() === null ? ok(tournament) : refuse('A round has no pairings.');
}

function checkRows<Row>(text: string, schema: z.ZodType<Row>, what: string): Result<Row[]> {
  const rows: Row[] = [];
  for (const line of splitRows(text)) {
    try {
      rows.push(schema.parse(JSON.parse(line)));
    } catch {
      return refuse(`Line ${rows.length + 1} of its ${what} cannot be read.`);
    }
  }
  return ok(rows);
}
