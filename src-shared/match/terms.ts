import { seededBelow } from '../dice/seeded';
import { ok, refuse, type Result } from '../result';
import { perSide, SIDE_LABELS, SIDES, type Side } from '../side';
import { completeSettings } from '../sports/settings';
import type { Sport, Terms } from '../sports/sport';
import { listed } from '../words';

/** The terms of a meeting, before anyone knows who starts. */
export type Meeting = Omit<Terms, 'first'>;

/** A team's style if this sport has it, and otherwise the sport's best. */
export function styleIn(sport: Sport, preferred?: string | null): string {
  const styles = sport.choices?.styles ?? [];
  return (styles.find((style) => style.id === preferred) ?? styles[0])?.id ?? '';
}

/** Who starts unless someone says otherwise: the winner of the toss, or Home. */
export function openingSide(sport: Sport, seed: number): Side {
  return sport.opening === 'toss' && seededBelow(seed, 'toss', 2) === 1 ? 'visitor' : 'home';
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
  return ok({ rules: rules.value, handicaps, styles: terms.styles, first: terms.first });
}

/** Home's exact chance before the first roll, with the toss still to come if there is one. */
export function meetingChance(sport: Sport, meeting: Meeting): number {
  const chance = (first: Side): number => sport.odds.win(sport.start({ ...meeting, first }));
  return sport.opening === 'toss' ? (chance('home') + chance('visitor')) / 2 : chance('home');
}
