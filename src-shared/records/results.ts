import { at } from '../base/arrays';
import { perSide, type PerSide, type Side } from '../base/side';
import { chancesOf, type Chances } from '../match/chances';
import { matchIdOf } from '../match/match-id';
import { badgeOf, type Badge } from '../teams/team';
import type { FixtureKey, Round } from '../tournament/layout/plan';
import type { ResultEvent } from '../tournament/play/events';
import { isForfeit, scoreOf, winnerOf } from '../tournament/play/result';
import { isStruckOut } from '../tournament/play/standings';
import { entrantIn, entrantOf, type Tournament } from '../tournament/tournament';
import { termsOfResult } from '../tournament/view/chance';
import { hasOdds } from '../tournament/view/has-odds';
import { fixtureIdOf } from '../tournament/view/meeting';

/** One result between two teams. Each game of a series is one, and a bye is none. */
export interface GameResult {
  readonly tournament: Tournament;
  readonly fixture: FixtureKey;
  /** From 0 within its series. */
  readonly index: number;
  readonly round: Round;
  /** Those that played it, even if one has since been replaced. */
  readonly teams: PerSide<Badge>;
  /** Null for a draw, and for a double forfeit, which both teams lose. */
  readonly winner: Side | null;
  readonly drawn: boolean;
  /** It was not played: one team or both gave it up, or had withdrawn. */
  readonly forfeit: boolean;
  /** Null if it has no score. Where `tournament.sport.lowWins`, the winner has the lower one. */
  readonly tally: PerSide<number> | null;
  readonly neutral: boolean;
  /** Before the first roll. Null for a forfeit, and in a tournament that has no odds. */
  readonly chances: Chances | null;
}

/**
 * Every result that stands, read from the journals alone: one tournament after another, each in the
 * order of its schedule. Struck results are left out, as they are from the tables.
 */
export function resultsIn(tournaments: readonly Tournament[]): GameResult[] {
  return tournaments.flatMap((tournament) => {
    const withOdds = hasOdds(tournament);
    const { state, plan } = tournament.journal;
    return plan.order.flatMap((fixture) => {
      if (isStruckOut(state, fixture)) return [];
      const recorded = state
        .seriesOf(fixture)
        .flatMap((event) => (event ? recordedResult(tournament, event, withOdds) : []));
      const isWalkover =
        state.statuses[fixture] === 'walkover' &&
        state.occupantsOf(fixture).every((occupant) => occupant >= 0);
      return isWalkover ? [...recorded, walkover(tournament, fixture)] : recorded;
    });
  });
}

/** The id of the match that is stored for a result, if it was played. */
export function matchIdOfResult({ tournament, fixture, index, round }: GameResult): string {
  const inSeries = round.bestOf > 1 ? `.${index + 1}` : '';
  return matchIdOf(tournament.id, fixtureIdOf(tournament.journal.plan, fixture) + inSeries);
}

function recordedResult(tournament: Tournament, event: ResultEvent, withOdds: boolean): GameResult {
  const { state, plan } = tournament.journal;
  const { meeting, result } = event;
  const { round, stage } = at(plan.places, meeting.fixture);
  const score = scoreOf(result);
  // A Swiss keeps a win over a team whose results were struck, but not its score.
  const isScoreStruck =
    stage.kind === 'tables' &&
    (state.struck.has(meeting.home) || state.struck.has(meeting.visitor));
  const terms = score && withOdds ? termsOfResult(tournament, event) : null;
  return {
    tournament,
    fixture: meeting.fixture,
    index: meeting.index,
    round,
    teams: perSide((side) => badgeOf(entrantIn(tournament, meeting, meeting[side]))),
    winner: winnerOf(result) ?? null,
    drawn: result.kind === 'draw',
    forfeit: isForfeit(result),
    tally: score?.scoreline && !isScoreStruck ? score.tally : null,
    neutral: state.isNeutral(meeting),
    chances: terms && chancesOf(terms.chance, terms.draw),
  };
}

/** Nobody hosted a walkover, so it is neutral. */
function walkover(tournament: Tournament, fixture: FixtureKey): GameResult {
  const { state, plan } = tournament.journal;
  const [home, visitor] = state.occupantsOf(fixture);
  const winner = state.winners[fixture];
  return {
    tournament,
    fixture,
    index: state.seriesOf(fixture).length,
    round: at(plan.places, fixture).round,
    teams: perSide((side) => badgeOf(entrantOf(tournament, { home, visitor }[side]))),
    winner: winner === home ? 'home' : winner === visitor ? 'visitor' : null,
    drawn: false,
    forfeit: true,
    tally: null,
    neutral: true,
    chances: null,
  };
}
