import { at } from '../base/arrays';
import type { PerSide } from '../base/side';
import { middleRating, ratingValue } from '../handicap/field-ratings';
import { edgeSize } from '../handicap/home-edge';
import { strengthLadder, type Ladder, type Rung } from '../handicap/ladder';
import { usesOwnHandicaps, type RatedPolicy } from '../handicap/policy';
import { aimedChance } from '../handicap/rating-scale';
import { cachedChance, settled, styleIn } from '../match/terms';
import { settingsKey } from '../sports/core/settings';
import type { EntrantKey } from '../tournament/setup/entrant';
import { entrantOf, type Tournament } from '../tournament/tournament';
import { matchupOf } from '../tournament/view/matchup';

/**
 * Home's chance in one match that must be won, under a tournament's policy. Title odds ask this of every pair of
 * entrants, so it does as little as it can for each.
 */
export type PairOdds = (home: EntrantKey, visitor: EntrantKey, neutral: boolean) => number;

export function pairOddsOf(tournament: Tournament): PairOdds {
  const { policy } = tournament;
  return policy.kind === 'rating' ? byRatings(tournament, policy) : byKinds(tournament);
}

/** Every pair may have a gap of its own, but all share the few steps that the sport has. */
function byRatings(tournament: Tournament, { scale, edge = 0 }: RatedPolicy): PairOdds {
  const { sport, entrants } = tournament;
  const rules = { ...sport.rules.defaults, ...tournament.rules };
  const middle = middleRating(sport, entrants);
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
  const whenSettled = new Map<Rung, number>();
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
    if (rung.chances.draw === 0) return rung.chance;
    let chance = whenSettled.get(rung);
    if (chance === undefined) {
      const matchup = { rules, handicaps: rung.handicaps, styles: stylesOf(first, second) };
      whenSettled.set(rung, (chance = cachedChance(sport, settled(sport, matchup))));
    }
    return chance;
  };
}

/** Entrants that are alike to the policy and the sport are of one kind, and share their chances. */
function byKinds(tournament: Tournament): PairOdds {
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
  const known = new Map<number, number>();
  return (home, visitor, neutral) => {
    const gap = policy.kind === 'graded' ? at(seeds, home) - at(seeds, visitor) : 0;
    const pair = (gap * numbered.size + at(kinds, home)) * numbered.size + at(kinds, visitor);
    const key = 2 * pair + Number(neutral);
    let chance = known.get(key);
    if (chance === undefined) {
      const teams = { home: entrantOf(tournament, home), visitor: entrantOf(tournament, visitor) };
      const matchup = settled(sport, matchupOf(tournament, teams, neutral));
      known.set(key, (chance = cachedChance(sport, matchup)));
    }
    return chance;
  };
}
