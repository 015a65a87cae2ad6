import { sum } from '../base/arrays';
import { memo } from '../base/memo';
import { ok, refuse, type Result } from '../base/result';
import { perSide, SIDE_LABELS, SIDES, type Side } from '../base/side';
import { listed } from '../base/words';
import { seededBelow } from '../dice/seeded';
import { completeSettings } from '../sports/core/settings';
import type { Sport, Terms } from '../sports/core/sport';
import { chancesOf, expectation, type Chances } from './chances';

/** The rules, handicaps and styles of a match, before anyone knows who starts. */
export type Matchup = Omit<Terms, 'first'>;

/** A team's style if this sport has it, and otherwise the sport's best. */
export function styleIn(sport: Sport, preferred?: string | null): string {
  const styles = sport.choices?.styles ?? [];
  return (styles.find((style) => style.id === preferred) ?? styles[0])?.id ?? '';
}

/** Who starts unless someone says otherwise: the winner of the toss, or Home. */
export function openingSide(sport: Sport, seed: number): Side {
  return sport.opening === 'toss' && seededBelow(seed, 'toss', 2) === 1 ? 'visitor' : 'home';
}

/** The same matchup where it needs a winner. In a game that is never drawn, that is no change. */
export function settled<M extends Matchup>(sport: Sport, matchup: M): M {
  return sport.canDraw(matchup.rules) ? { ...matchup, mustSettle: true } : matchup;
}

/** Default terms, with any part replaced. */
export function standardTerms(sport: Sport, given: Partial<Terms> = {}): Terms {
  return {
    rules: sport.rules.defaults,
    handicaps: perSide(() => sport.handicap.defaults),
    styles: perSide(() => styleIn(sport)),
    first: 'home',
    ...given,
  };
}

/** Checks terms from outside against their sport, and fills in the settings they leave out. */
export function checkTerms(sport: Sport, terms: Terms): Result<Terms> {
  const rules = completeSettings(sport.rules, terms.rules);
  if (!rules.ok) return rules;
  const home = completeSettings(sport.handicap, terms.handicaps.home);
  if (!home.ok) return refuse(`${SIDE_LABELS.home}: ${home.reason}`);
  const visitor = completeSettings(sport.handicap, terms.handicaps.visitor);
  if (!visitor.ok) return refuse(`${SIDE_LABELS.visitor}: ${visitor.reason}`);
  for (const side of SIDES) {
    const style = terms.styles[side];
    if (style === styleIn(sport, style)) continue;
    const known = sport.choices?.styles.map(({ id }) => id);
    if (!known) return refuse(`${sport.name} has no styles of play.`);
    return refuse(
      `${SIDE_LABELS[side]}: the style must be ${listed(known, 'or')}, not “${style}”.`,
    );
  }
  const handicaps = { home: home.value, visitor: visitor.value };
  const checked = { rules: rules.value, handicaps, styles: terms.styles, first: terms.first };
  return ok(terms.mustSettle ? { ...checked, mustSettle: true } : checked);
}

/** The exact chances before the first roll, with the toss still to come if there is one. */
export function matchupChances(sport: Sport, matchup: Matchup): Chances {
  const openers = sport.opening === 'toss' ? SIDES : (['home'] as const);
  const states = openers.map((first) => sport.start({ ...matchup, first }));
  const mean = (odds: 'win' | 'draw'): number =>
    sum(states.map((state) => sport.odds[odds](state))) / states.length;
  return chancesOf(mean('win'), mean('draw'));
}

/** Home's strength as one figure: its chance, with a draw counted as half a win. */
export function matchupChance(sport: Sport, matchup: Matchup): number {
  return expectation(matchupChances(sport, matchup));
}

/** Equal for matchups that are played alike. */
export function matchupKey(sport: Sport, matchup: Matchup): string {
  const { rules, handicaps, styles, mustSettle = false } = matchup;
  return JSON.stringify([sport.id, rules, handicaps, styles, mustSettle]);
}

/** `matchupChances`, for callers that meet the same matchups again and again. */
export const cachedChances = memo(matchupKey, matchupChances, 2048);

/** `matchupChance`, from that cache. */
export function cachedChance(sport: Sport, matchup: Matchup): number {
  return expectation(cachedChances(sport, matchup));
}
