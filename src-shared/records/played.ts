import { memo } from '../base/memo';
import type { PerSide } from '../base/side';
import type { Noun } from '../base/words';
import type { Chances } from '../match/chances';
import { comebackIn } from '../match/comeback';
import { hasNoDice, termsInPlay, timelineOf, type Match } from '../match/match';
import { cachedChances, matchupKey, type Matchup } from '../match/terms';
import type { SportCatalogue } from '../sports/core/catalogue';
import type { Outcome, Sport } from '../sports/core/sport';
import { tallyNoun } from '../sports/core/sport-words';
import type { Badge } from '../teams/team';

/** A finished match without its log, so that every match in the library fits in memory. */
export interface Played {
  readonly id: string;
  /** For a game of one's own, its latest version, so that its records run on through edits. */
  readonly sport: string;
  readonly seed: number;
  /** What the outcome's tally counts: "point", "run", "game". */
  readonly unit: Noun;
  readonly tournament: string | null;
  readonly teams: PerSide<Badge>;
  readonly neutral: boolean;
  readonly outcome: Outcome;
  readonly feats: Match['feats'];
  /** Before the first roll. */
  readonly chances: Chances;
  /** Its game has no dice, and so no luck. */
  readonly scoresOnly: boolean;
  readonly replayable: boolean;
  readonly playedAt: number;
}

const hasHeadStart = memo(matchupKey, (sport: Sport, matchup: Matchup): boolean => {
  const { tally } = sport.score(sport.start({ ...matchup, first: 'home' }));
  return tally.home !== tally.visitor;
});

/** Format 1 counted a head start towards a comeback, so such a match is measured afresh. */
function featsOf(sport: Sport, match: Match): Match['feats'] {
  if (!match.feats.comeback || !hasHeadStart(sport, match.terms)) return match.feats;
  const timeline = timelineOf(sport, match);
  const comeback = timeline.ok ? comebackIn(sport.score(timeline.value.state), sport.lowWins) : 0;
  return { ...match.feats, comeback };
}

export function playedAmong(matches: readonly Match[], sports: SportCatalogue): Played[] {
  return matches.flatMap((match) => {
    const { id, sport, seed, teams, terms, outcome } = match;
    if (!outcome) return [];
    return {
      id,
      sport: sports.latestId(sport),
      seed,
      unit: tallyNoun(sports.get(sport), terms.rules),
      tournament: match.tournament?.id ?? null,
      teams,
      neutral: match.neutral ?? false,
      outcome,
      feats: featsOf(sports.get(sport), match),
      chances: cachedChances(sports.get(sport), termsInPlay(sports.get(sport), match)),
      scoresOnly: Boolean(sports.get(sport).scoresOnly),
      replayable: !hasNoDice(match),
      playedAt: match.updatedAt,
    };
  });
}

/** The sports that have been played: those on offer in their order, and then any deleted games. */
export function sportsAmong(played: readonly Played[], sports: SportCatalogue): Sport[] {
  const ids = new Set(played.map(({ sport }) => sport));
  const offered = sports.all.filter(({ id }) => ids.delete(id));
  return [...offered, ...[...ids].map((id) => sports.get(id))];
}

export function latestFirst(played: readonly Played[]): Played[] {
  return played.toSorted((a, b) => b.playedAt - a.playedAt);
}
