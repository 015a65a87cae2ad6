import { z } from 'zod';
import { idSchema } from '../base/id';
import { ok, refuse, unwrap, type Result } from '../base/result';
import { perSide, perSideSchema, sideSchema, type PerSide } from '../base/side';
import { makeLog, parseLog, type Entry } from '../sports/core/log';
import { settingsSchema } from '../sports/core/settings';
import type { Outcome, Score, Sport, Terms, Timeline } from '../sports/core/sport';
import { sportIdSchema } from '../sports/core/sport-id';
import { badgeSchema, type Badge } from '../teams/team';
import { playOut } from './answer';
import { comebackIn } from './comeback';
import { noteSchema } from './note';
import { checkTerms, styleIn } from './terms';
import { entriesOf, replay } from './timeline';

export type Player = 'person' | 'computer';

/** A match is its set-up and its log. `outcome` and `feats` only save replaying the log. */
export interface Match {
  readonly id: string;
  /** Null for a quick match. `game` is the id of its meeting in the tournament. */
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
  /** Nobody is at home: the two sides are only first and second. */
  readonly neutral?: true;
  /** What someone wrote about it. See `withNote`. */
  readonly note?: string;
}

const count = z.int().nonnegative();

const outcomeSchema: z.ZodType<Outcome> = z.object({
  winner: sideSchema.nullable(),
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
    mustSettle: z.boolean().optional(),
  }),
  players: perSideSchema(z.enum(['person', 'computer'])),
  log: z.string(),
  outcome: outcomeSchema.nullable(),
  feats: z.record(z.string().max(32), z.number()),
  updatedAt: count,
  neutral: z.literal(true).optional(),
  note: noteSchema.optional(),
});

export type MatchSetup = Omit<Match, 'players' | 'log' | 'outcome' | 'feats' | 'note'>;

export function newMatch(setup: MatchSetup, player: Player = 'computer'): Match {
  // Spelled out because a spread that adds keys is slow, and simulations make thousands of these.
  const { id, tournament, sport, seed, teams, terms, updatedAt, neutral } = setup;
  const players = { home: player, visitor: player };
  const match = {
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
  return neutral ? Object.assign(match, { neutral }) : match;
}

export function namesOf(match: Match): PerSide<string> {
  return perSide((side) => match.teams[side].name);
}

export function hasNoDice(match: Match): boolean {
  return match.outcome !== null && match.log === '';
}

/** The terms that the odds go by: a person counts as playing the best style. */
export function termsInPlay(sport: Sport, match: Match): Terms {
  const best = styleIn(sport);
  const { players, terms } = match;
  const styles = perSide((side) => (players[side] === 'person' ? best : terms.styles[side]));
  return { ...terms, styles };
}

/** Replays the log. This is the full check of a stored match, beyond its schema. */
export function timelineOf(sport: Sport, match: Match): Result<Timeline> {
  const terms = checkTerms(sport, termsInPlay(sport, match));
  if (!terms.ok) return terms;
  const entries = parseLog(match.log);
  return entries.ok ? replay(sport, terms.value, entries.value) : entries;
}

export function withTimeline(sport: Sport, match: Match, timeline: Timeline, now: number): Match {
  return withLog(sport, match, entriesOf(timeline), timeline.state, now);
}

/** Lets the computer play whatever is left, in each side's own style. */
export function simulated(sport: Sport, match: Match, now: number): Result<Match> {
  if (match.outcome) return ok(match);
  if (sport.scoresOnly) return refuse(`${sport.name} has scores only, and no dice to roll.`);
  const entries = parseLog(match.log);
  if (!entries.ok) return entries;
  const soFar = replay(sport, match.terms, entries.value);
  if (!soFar.ok) return soFar;
  const state = playOut(sport, soFar.value.state, match.seed, entries.value);
  return ok(withLog(sport, match, entries.value, state, now));
}

/** Plays a match that is known to be sound. */
export function playedOut(sport: Sport, setup: MatchSetup): Match {
  return unwrap(simulated(sport, newMatch(setup), setup.updatedAt));
}

function withLog(
  sport: Sport,
  match: Match,
  entries: readonly Entry[],
  state: unknown,
  now: number,
): Match {
  const score = sport.score(state);
  const { winner, scoreline, totals, tally, overtimes } = score;
  return {
    ...match,
    log: makeLog(entries),
    outcome: score.finished ? { winner, scoreline, totals, tally, overtimes } : null,
    feats: featsOf(sport, state, score),
    updatedAt: now,
  };
}

function featsOf(sport: Sport, state: unknown, score: Score): Match['feats'] {
  if (!score.finished) return {};
  const own = sport.feats.map((feat): [string, number] => [feat.key, feat.measure(state)]);
  return { comeback: comebackIn(score, sport.lowWins), ...Object.fromEntries(own) };
}

/** The records list matches by time, so a final must be later than its semi-finals. */
export function inOrderOfPlay(match: Match, place: number): Match {
  return { ...match, updatedAt: match.updatedAt + place };
}
