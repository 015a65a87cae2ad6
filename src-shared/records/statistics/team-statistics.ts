import { average, groupBy, sum } from '../../base/arrays';
import { other, type Side } from '../../base/side';
import type { Results } from '../../base/words';
import { badgeOf, type Badge } from '../../teams/team';
import type { Tournament } from '../../tournament/tournament';
import { resultsIn, type GameResult } from '../results';
import { gamesByTeam, resultsOf, type GameEnding, type TeamGame } from './games';
import { scheduleStrengths } from './schedule-strength';

/** How many games make up a team's form. */
export const FORM_GAMES = 5;

/** One team's figures. Each is null while it has no game to go on. */
export interface TeamStatistics {
  readonly team: Badge;
  /** Forfeits and walkovers count here, and in the streak and the form, but nowhere else. */
  readonly results: Results;
  readonly venues: Readonly<Record<Side | 'neutral', Results>>;
  /** Averages over the games that have a score. */
  readonly scored: number | null;
  readonly conceded: number | null;
  /** Above 0 for a team that is ahead, even where the lower score wins. */
  readonly margin: number | null;
  readonly streak: { readonly ending: GameEnding; readonly length: number } | null;
  /** Its latest games, earliest first. */
  readonly form: readonly GameEnding[];
  /** See `scheduleStrengths`. */
  readonly schedule: number | null;
  /** Wins less the sum of its chances of winning, over the games that had odds. */
  readonly luck: number | null;
}

/** For every team that is entered or has played. A team goes by the name that it had last. */
export function teamStatistics(tournaments: readonly Tournament[]): TeamStatistics[] {
  const results = resultsIn(tournaments);
  const games = gamesByTeam(results);
  const strengths = scheduleStrengths(games);
  const early = givenEarly(results);
  const teams = new Map<string, Badge>();
  for (const { entrants } of tournaments) {
    for (const entrant of entrants) {
      const replaced = entrant.former?.filter(({ id }) => games.has(id)) ?? [];
      for (const team of [...replaced, entrant]) teams.set(team.id, badgeOf(team));
    }
  }
  return [...teams.values()].map((team) => ({
    team,
    ...figuresOf(games.get(team.id) ?? [], early),
    schedule: strengths.get(team.id) ?? null,
  }));
}

/** A withdrawal gives walkovers in rounds still to come, which are not yet anyone's latest results. */
function givenEarly(results: readonly GameResult[]): Set<GameResult> {
  return new Set(
    [...groupBy(results, ({ tournament }) => tournament)].flatMap(([{ journal }, own]) => {
      const next = journal.plan.places[journal.state.firstOpen() ?? -1]?.round.order ?? Infinity;
      const reached = Math.max(next, own.findLast(({ forfeit }) => !forfeit)?.round.order ?? 0);
      return own.filter(({ round }) => round.order > reached);
    }),
  );
}

function figuresOf(
  games: readonly TeamGame[],
  early: ReadonlySet<GameResult>,
): Omit<TeamStatistics, 'team' | 'schedule'> {
  const endings = games.map(({ ending }) => ending);
  const soFar = games.filter(({ result }) => !early.has(result)).map(({ ending }) => ending);
  const playedAt = (venue: Side | 'neutral'): Results =>
    resultsOf(
      games
        .filter(
          ({ result, side }) => !result.forfeit && (result.neutral ? 'neutral' : side) === venue,
        )
        .map(({ ending }) => ending),
    );
  const scores = games.flatMap(({ result: { tally, tournament }, side }) => {
    if (!tally) return [];
    const [scored, conceded] = [tally[side], tally[other(side)]];
    const margin = tournament.sport.lowWins ? conceded - scored : scored - conceded;
    return { scored, conceded, margin };
  });
  const surprises = games.flatMap(({ result: { chances }, side, ending }) =>
    chances ? Number(ending === 'W') - chances[side] : [],
  );
  return {
    results: resultsOf(endings),
    venues: { home: playedAt('home'), visitor: playedAt('visitor'), neutral: playedAt('neutral') },
    scored: average(scores.map(({ scored }) => scored)),
    conceded: average(scores.map(({ conceded }) => conceded)),
    margin: average(scores.map(({ margin }) => margin)),
    streak: streakOf(soFar),
    form: soFar.slice(-FORM_GAMES),
    luck: surprises.length === 0 ? null : sum(surprises),
  };
}

function streakOf(endings: readonly GameEnding[]): TeamStatistics['streak'] {
  const ending = endings.at(-1);
  if (!ending) return null;
  return { ending, length: endings.length - 1 - endings.findLastIndex((each) => each !== ending) };
}
