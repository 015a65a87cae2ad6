// A library as release 1 stored it. These shapes are frozen, so they use nothing that can change.
import { z } from 'zod';
import { at } from '../../base/arrays';
import type { Streamed } from '../library';
import { matchFact, namedFact, tournamentFact, type Fact, type PlainResult } from './facts';
import {
  id,
  journalRowsOf,
  name,
  policy,
  settings,
  teamFields,
  teamRowsOf,
  tournament1Schema,
  type Tournament1,
} from './tournament-1';

const count = z.int().nonnegative();
const side = z.enum(['home', 'visitor']);
const sport = z.enum([
  'college-basketball',
  'tennis',
  'pro-basketball',
  'college-football',
  'pro-football',
  'baseball',
]);
const perSide = <T extends z.ZodType>(each: T): z.ZodObject<{ home: T; visitor: T }> =>
  z.object({ home: each, visitor: each });

const team = z.object(teamFields);

const match = z.object({
  id,
  tournament: z.object({ id, game: id }).nullable(),
  sport,
  seed: z.int(),
  teams: perSide(team.pick({ id: true, name: true, short: true, colour: true })),
  terms: z.object({
    rules: settings,
    handicaps: perSide(settings),
    styles: perSide(z.string().max(32)),
    first: side,
  }),
  players: perSide(z.enum(['person', 'computer'])),
  log: z.string(),
  outcome: z
    .object({
      winner: side,
      scoreline: z.string().max(200),
      totals: perSide(count),
      tally: perSide(count),
      overtimes: count,
    })
    .nullable(),
  feats: z.record(z.string().max(32), z.number()),
  updatedAt: count,
});

export const FORMAT_1_SCHEMAS = {
  teams: team,
  presets: z.object({ id, name, sport, policy }),
  tournaments: tournament1Schema,
  matches: match,
} as const;

type Collection1 = keyof typeof FORMAT_1_SCHEMAS;

export const FORMAT_1_COLLECTIONS = Object.keys(FORMAT_1_SCHEMAS) as readonly Collection1[];

export type Library1 = Streamed<{
  readonly [C in Collection1]: readonly z.infer<(typeof FORMAT_1_SCHEMAS)[C]>[];
}>;

export async function* factsOfFormat1(library: Library1): AsyncGenerator<Fact> {
  for (const stored of library.teams) yield namedFact('team', stored);
  for (const stored of library.presets) yield namedFact('preset', stored);
  for (const stored of library.tournaments) yield factOfTournament(stored);
  for await (const stored of library.matches()) yield matchFact(stored);
}

function factOfTournament(tournament: Tournament1): Fact {
  const teams = teamRowsOf(tournament).map(([id, name]) => ({ id, name }));
  const idAt = (place: number): string => at(teams, place).id;
  const results = journalRowsOf(tournament).flatMap((row): PlainResult[] => {
    if (row[0] === 'withdrew') return [[idAt(row[1])]];
    if (row[0] !== 'played' && row[0] !== 'typed' && row[0] !== 'forfeit') return [];
    const [, fixture, index, home, visitor, winner, scoreline = null] = row;
    return [[fixture, index, idAt(home), idAt(visitor), winner, scoreline]];
  });
  return tournamentFact(tournament, teams, results);
}
