import type { Badge } from '../library/team';
import { hasNoDice, termsInPlay, type Match } from '../match/match';
import { meetingChance } from '../match/terms';
import { memo } from '../memo';
import type { PerSide, Side } from '../side';
import { sportById } from '../sports/list';
import type { Outcome, Terms } from '../sports/sport';

/** A finished match without its log: small enough to hold a whole library's worth. */
export interface Played {
  readonly id: string;
  readonly sport: string;
  readonly seed: number;
  /** What the outcome's tally counts: "point", "run", "game". */
  readonly unit: string;
  readonly tournament: string | null;
  readonly teams: PerSide<Badge>;
  readonly outcome: Outcome;
  readonly feats: Match['feats'];
  /** Home's, before the first roll. */
  readonly chance: number;
  readonly replayable: boolean;
  readonly playedAt: number;
}

const chanceUnder = memo(
  (sport: string, { rules, handicaps, styles }: Terms) =>
    JSON.stringify([sport, rules, handicaps, styles]),
  (sport: string, terms: Terms) => meetingChance(sportById(sport), terms),
  2048,
);

export function playedAmong(matches: readonly Match[]): Played[] {
  return matches.flatMap((match) => {
    const { id, sport, seed, teams, terms, outcome, feats } = match;
    if (!outcome) return [];
    return {
      id,
      sport,
      seed,
      unit: sportById(sport).tallyUnit(terms.rules),
      tournament: match.tournament?.id ?? null,
      teams,
      outcome,
      feats,
      chance: chanceUnder(sport, termsInPlay(match)),
      replayable: !hasNoDice(match),
      playedAt: match.updatedAt,
    };
  });
}

export function chanceFor(played: Played, side: Side): number {
  return side === 'home' ? played.chance : 1 - played.chance;
}

export function latestFirst(played: readonly Played[]): Played[] {
  return played.toSorted((a, b) => b.playedAt - a.playedAt);
}
