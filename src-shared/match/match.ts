import { z } from 'zod';
import { badgeSchema, idSchema, type Badge } from '../library/team';
import { ok, unwrap, type Result } from '../result';
import { other, perSide, perSideSchema, sideSchema, type PerSide } from '../side';
import { sportById, sportIdSchema } from '../sports/list';
import { settingsSchema } from '../sports/settings';
import type { Outcome, Score, Sport, Terms, Timeline } from '../sports/sport';
import { playOut } from './answer';
import { makeLog, parseLog, type Entry } from './log';
import { checkTerms, styleIn } from './terms';
import { entriesOf, replay } from './timeline';

export type Player = 'person' | 'computer';

/** A match is its set-up and its log. `outcome` and `feats` only save replaying the log. */
export interface Match {
  readonly id: string;
  /** Null for a quick match. `game` is the match's id within its tournament. */
  readonly tournament: { readonly id: string; readonly game: string } | null;
  readonly sport: string;
  readonly seed: number;
  readonly teams: PerSide<Badge>;
  readonly terms: Terms;
  readonly players: PerSide<Player>;
  readonly log: string;
  /** Null until the match is over. With an empty log, it is a final score that was typed in. */
  readonly outcome: Outcome | null;
  /** Figures for the record book: `comeback`, and the sport's own feats. */
  readonly feats: Readonly<Record<string, number>>;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
}

const count = z.int().nonnegative();

const outcomeSchema: z.ZodType<Outcome> = z.object({
  winner: sideSchema,
  scoreline: z.string().max(200),
  totals: perSideSchema(count),
  tally: perSideSchema(count),
  overtimes: count,
});

export const matchSchema: z.ZodType<Match> = z.object({
  id: idSchema,
  tournament: z.object({ id: idSchema, game: idSchema }).nullable(),
  sport: sportIdSchema,
  seed: z.int(),
  teams: perSideSchema(badgeSchema),
  terms: z.object({
    rules: settingsSchema,
    handicaps: perSideSchema(settingsSchema),
    styles: perSideSchema(z.string().max(32)),
    first: sideSchema,
  }),
  players: perSideSchema(z.enum(['person', 'computer'])),
  log: z.string(),
  outcome: outcomeSchema.nullable(),
  feats: z.record(z.string().max(32), z.number()),
  updatedAt: count,
});

export type MatchSetup = Omit<Match, 'players' | 'log' | 'outcome' | 'feats'>;

/** The id under which a tournament's game is stored. */
export function matchIdOf(tournamentId: string, game: string): string {
  return `${tournamentId}/${game}`;
}

export function newMatch(setup: MatchSetup, player: Player = 'computer'): Match {
  // Spelled out because a spread that adds keys is slow, and simulations make thousands of these.
  const { id, tournament, sport, seed, teams, terms, updatedAt } = setup;
  const players = { home: player, visitor: player };
  return {
    id,
    tournament,
    sport,
    seed,
    teams,
    terms,
    players,
    log: '',
    outcome: null,
    feats: {},
    updatedAt,
  };
}

export function namesOf(match: Match): PerSide<string> {
  return perSide((side) => match.teams[side].name);
}

export function hasNoDice(match: Match): boolean {
  return match.outcome !== null && match.log === '';
}

/** The terms that the odds go by: a person counts as playing the best style. */
export function termsInPlay(match: Match): Terms {
  const best = styleIn(sportById(match.sport));
  const { players, terms } = match;
  const styles = perSide((side) => (players[side] === 'person' ? best : terms.styles[side]));
  return { ...terms, styles };
}

/** Replays the log. This is the full check of a stored match, beyond its schema. */
export function timelineOf(match: Match): Result<Timeline> {
  const sport = sportById(match.sport);
  const terms = checkTerms(sport, termsInPlay(match));
  if (!terms.ok) return terms;
  const entries = parseLog(match.log);
  return entries.ok ? replay(sport, terms.value, entries.value) : entries;
}

export function withTimeline(match: Match, timeline: Timeline, now: number): Match {
  return withLog(match, entriesOf(timeline), timeline.state, now);
}

/** Lets the computer play whatever is left, in each side's own style. */
export function simulated(match: Match, now: number): Result<Match> {
  if (match.outcome) return ok(match);
  const sport = sportById(match.sport);
  const entries = parseLog(match.log);
  if (!entries.ok) return entries;
  const soFar = replay(sport, match.terms, entries.value);
  if (!soFar.ok) return soFar;
  const state = playOut(sport, soFar.value.state, match.seed, entries.value);
  return ok(withLog(match, entries.value, state, now));
}

/** Plays a match that is known to be sound. */
export function playedOut(setup: MatchSetup): Match {
  return unwrap(simulated(newMatch(setup), setup.updatedAt));
}

function withLog(match: Match, entries: readonly Entry[], state: unknown, now: number): Match {
  const sport = sportById(match.sport);
  const score = sport.score(state);
  const { winner, scoreline, totals, tally, overtimes } = score;
  return {
    ...match,
    log: makeLog(entries),
    outcome: winner && { winner, scoreline, totals, tally, overtimes },
    feats: featsOf(sport, state, score),
    updatedAt: now,
  };
}

function featsOf(sport: Sport, state: unknown, { winner, periods, tally }: Score): Match['feats'] {
  if (!winner) return {};
  // Walking back from the final score counts a head start, which belongs to no period.
  const loser = other(winner);
  let deficit = tally[loser] - tally[winner];
  let comeback = 0;
  for (const period of periods.toReversed()) {
    deficit -= period[loser] - period[winner];
    comeback = Math.max(comeback, deficit);
  }
  const own = sport.feats.map((feat): [string, number] => [feat.key, feat.measure(state)]);
  return { comeback, ...Object.fromEntries(own) };
}
