import { z } from 'zod';
import { policySchema, type Policy } from '../handicap/policy';
import { nameSchema } from '../library/name';
import { badgeOf, idSchema } from '../library/team';
import { sportIdSchema } from '../sports/list';
import { settingsSchema, type Settings } from '../sports/settings';
import { drawSchema, type Draw } from './entrant';
import { describeFormat, formatSchema, type Format } from './format';
import type { TournamentSummary } from './summary';
import { championOf, progressOf } from './view/progress';

export { checkTournament } from './check';

/**
 * A tournament is its set-up and its results; who plays whom is derived. It is plain data, and
 * is never changed: the functions in `view/` read it and those in `edit/` return a new one.
 * What they derive is remembered for each object, so keep hold of the object and do not wrap it
 * in a deep proxy.
 */
export interface Tournament {
  readonly id: string;
  readonly name: string;
  readonly sport: string;
  /** Every die, toss and draw follows from it. */
  readonly seed: number;
  readonly rules: Settings;
  readonly policy: Policy;
  readonly format: Format;
  /** `TeamRow`s in seed order, as text (see `rows.ts`). Read them with `entrantsOf`. */
  readonly teams: string;
  readonly draw: Draw | null;
  /** The `Row`s of `journal.ts`, as text. */
  readonly journal: string;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly updatedAt: number;
}

/** The shape alone, in constant time. `checkTournament` is the full check, for imports. */
export const tournamentSchema: z.ZodType<Tournament> = z.object({
  id: idSchema,
  name: nameSchema,
  sport: sportIdSchema,
  seed: z.int(),
  rules: settingsSchema,
  policy: policySchema,
  format: formatSchema,
  teams: z.string().min(1),
  draw: drawSchema.nullable(),
  journal: z.string(),
  createdAt: z.int(),
  updatedAt: z.int(),
});

export function summaryOf(tournament: Tournament): TournamentSummary {
  const { id, name, sport, updatedAt } = tournament;
  const { teams, played, total, finished } = progressOf(tournament);
  const winner = championOf(tournament);
  const champion = winner && badgeOf(winner);
  const format = describeFormat(tournament.format);
  return { id, name, sport, format, teams, played, total, finished, champion, updatedAt };
}
