import { at } from '../../base/arrays';
import type { PerSide } from '../../base/side';
import { middleRating, ratingValue } from '../../handicap/field-ratings';
import { edgeSize } from '../../handicap/home-edge';
import { strengthLadder, type Ladder, type Rung } from '../../handicap/ladder';
import { usesOwnHandicaps, type RatedPolicy } from '../../handicap/policy';
import { aimedChance } from '../../handicap/rating-scale';
import type { Chances } from '../../match/chances';
import { cachedChance, settled, styleIn, type Matchup } from '../../match/terms';
import { settingsKey } from '../../sports/core/settings';
import type { EntrantKey } from '../../tournament/setup/entrant';
import { entrantOf, type Tournament } from '../../tournament/tournament';
import { firstField, matchupOf } from '../../tournament/view/matchup';

/** Something that follows from the matchup that a tournament's policy gives two entrants. */
export type ByPair<T> = (home: EntrantKey, visitor: EntrantKey, neutral: boolean) => T;

/** `chances` are those of the matchup, where the policy has had to work them out. */
type Solve<T> = (matchup: Matchup, chances?: Chances) => T;

/** Home's chance in one match that must be won. */
export function pairOddsOf(tournament: Tournament): ByPair<number> {
  const { sport } = tournament;
  return byPair(tournament, (matchup, chances) =>
    chances?.draw === 0 ? chances.home : cachedChance(sport, settled(sport, matchup)),
  );
}

/** Title odds ask about every pair of entrants, so this does as little as it can for each. */
export function byPair<T>(tournament: Tournament, solve: Solve<T>): ByPair<T> {
  const { policy } = tournament;
  return policy.kind === 'rating'
    ? byRatings(tournament, policy, solve)
    : byKinds(tournament, solve);
}

/** With more entrants, fetching a pair from memory takes as long as working it out. */
const MOST_REMEMBERED = 128;

/** For trials, which ask about the same pairs again and again. */
export function rememberingPairs<T>({ journal }: Tournament, ask: ByPair<T>): ByPair<T> {
  const keys = journal.plan.seeds.length;
  if (keys > MOST_REMEMBERED) return ask;
  const known: (T | undefined)[][] = [];
  return (home, visitor, neutral) =>
    ((known[home] ??= new Array<T>(2 * keys))[2 * visitor + (neutral ? 1 : 0)] ??= ask(
      home,
      visitor,
      neutral,
    ));
}

/** Every pair may have a gap of its own, but all share the few steps that the sport has. */
function byRatings<T>(
  tournament: Tournament,
  { scale, edge = 0 }: RatedPolicy,
  solve: Solve<T>,
): ByPair<T> {
  const { sport, entrants } = tournament;
  const rules = { ...sport.rules.defaults, ...tournament.rules };
  const middle = middleRating(sport, firstField(tournament));
  const homeEdge = edgeSize(sport, rules, scale, edge);
  const styles = sport.choices?.styles.map(({ id }) => id) ?? [styleIn(sport)];
  const stylesOf = (home: number, visitor: number): PerSide<string> => ({
    home: at(styles, home),
    visitor: at(styles, visitor),
  });
  const values: number[] = [];
  const styleOf: number[] = [];
  for (const { key, ratings, style } of entrants) {
    values[key] = ratingValue(sport, scale, ratings?.[sport.id], middle);
    styleOf[key] = styles.indexOf(styleIn(sport, style));
  }
  const ladders: Ladder[] = [];
  const known = new Map<Rung, T>();
  return (home, visitor, neutral) => {
    const first = at(styleOf, home);
    const second = at(styleOf, visitor);
    const ladder = (ladders[first * styles.length + second] ??= strengthLadder(
      sport,
      rules,
      stylesOf(first, second),
    ));
    const gap = at(values, home) - at(values, visitor) + (neutral ? 0 : homeEdge);
    const rung = ladder.nearest(aimedChance(sport, scale, gap));
    let solved = known.get(rung);
    if (solved === undefined) {
      const matchup = { rules, handicaps: rung.handicaps, styles: stylesOf(first, second) };
      known.set(rung, (solved = solve(matchup, rung.chances)));
    }
    return solved;
  };
}

/** Entrants that are alike to the policy and the sport are of one kind, and share their chances. */
function byKinds<T>(tournament: Tournament, solve: Solve<T>): ByPair<T> {
  const { sport, policy, entrants } = tournament;
  const { seeds } = tournament.journal.plan;
  const byOwn = usesOwnHandicaps(policy);
  const numbered = new Map<string, number>();
  const kinds: number[] = [];
  for (const { key, style, handicaps } of entrants) {
    const kind = `${styleIn(sport, style)} ${settingsKey((byOwn && handicaps[sport.id]) || {})}`;
    if (!numbered.has(kind)) numbered.set(kind, numbered.size);
    kinds[key] = numbered.get(kind) ?? 0;
  }
  const known = new Map<number, T>();
  return (home, visitor, neutral) => {
    const gap = policy.kind === 'graded' ? at(seeds, home) - at(seeds, visitor) : 0;
    const pair = (gap * numbered.size + at(kinds, home)) * numbered.size + at(kinds, visitor);
    const key = 2 * pair + Number(neutral);
    let solved = known.get(key);
    if (solved === undefined) {
      const teams = { home: entrantOf(tournament, home), visitor: entrantOf(tournament, visitor) };
      known.set(key, (solved = solve(matchupOf(tournament, teams, neutral))));
    }
    return solved;
  };
}
