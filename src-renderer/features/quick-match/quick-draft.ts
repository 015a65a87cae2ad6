import { nameKey, parseName } from '../../../src-shared/base/name';
import { ok, refuse, type Result } from '../../../src-shared/base/result';
import {
  perSide,
  SIDES,
  swapped,
  withSide,
  type PerSide,
  type Side,
} from '../../../src-shared/base/side';
import { deriveSeed } from '../../../src-shared/dice/seeded';
import { handicapsUnder } from '../../../src-shared/handicap/apply-policy';
import { likelyScale, middleRating } from '../../../src-shared/handicap/field-ratings';
import type { Strength } from '../../../src-shared/handicap/policy';
import { settled, styleIn, type Matchup } from '../../../src-shared/match/terms';
import { settingsKey, type Settings } from '../../../src-shared/sports/core/settings';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { withDistinctShortNames } from '../../../src-shared/teams/short-name';
import { badgeOf, colourAt, newTeam, type Badge, type Team } from '../../../src-shared/teams/team';

/** What the two teams bring with them: their ratings, their own handicaps, or nothing. */
export type Basis = 'rating' | 'team' | 'even';

/** The Quick match form. A side with an empty name gets a default one. */
export interface QuickDraft {
  readonly sport: Sport;
  readonly names: PerSide<string>;
  /** The computer's style, or null for a person. */
  readonly computers: PerSide<string | null>;
  readonly rules: Settings;
  readonly homeAdvantage: boolean;
  readonly neutral: boolean;
  /** Whether a game that can be drawn is played on to a winner. */
  readonly mustSettle: boolean;
  /** Null takes the first that these two teams have. */
  readonly basis: Basis | null;
  /** Handicaps set by hand, in place of all that the rest would give. */
  readonly byHand: PerSide<Settings> | null;
}

const STAND_INS: PerSide<string> = { home: 'Owls', visitor: 'Bears' };

/**
 * The form for a fair contest. In a sport with choices, the computer plays the Visitors
 * in its second style.
 */
export function draftFor(
  sport: Sport,
  names: PerSide<string> = { home: '', visitor: '' },
): QuickDraft {
  return {
    sport,
    names,
    computers: { home: null, visitor: sport.choices?.styles[1]?.id ?? null },
    rules: sport.rules.lengths[0]?.rules ?? sport.rules.defaults,
    homeAdvantage: false,
    neutral: false,
    mustSettle: false,
    basis: null,
    byHand: null,
  };
}

/** What a match between these teams can go by, the fullest first. */
export function basesFor({ sport, names }: QuickDraft, stored: readonly Team[]): Basis[] {
  const teams = Object.values(playing(names, stored));
  return [
    ...(teams.every(({ ratings }) => ratings?.[sport.id] !== undefined) ? ['rating' as const] : []),
    ...(teams.some(({ handicaps }) => handicaps[sport.id]) ? ['team' as const] : []),
    'even',
  ];
}

export function basisOf(draft: QuickDraft, stored: readonly Team[]): Basis {
  const bases = basesFor(draft, stored);
  return bases.find((basis) => basis === draft.basis) ?? bases[0] ?? 'even';
}

export function matchupOf(draft: QuickDraft, stored: readonly Team[]): Matchup {
  const matchup = plainMatchupOf(draft, stored);
  return draft.mustSettle ? settled(draft.sport, matchup) : matchup;
}

function plainMatchupOf(draft: QuickDraft, stored: readonly Team[]): Matchup {
  const { sport, rules, neutral, byHand } = draft;
  const styles = perSide((side) => styleIn(sport, draft.computers[side]));
  if (byHand) return { rules, handicaps: byHand, styles };
  const teams = playing(draft.names, stored);
  const strengths: Record<Basis, Strength> = {
    rating: { kind: 'rating', scale: likelyScale(sport, Object.values(teams)) },
    team: { kind: 'team' },
    even: { kind: 'even', handicap: sport.handicap.defaults },
  };
  const strength = strengths[basisOf(draft, stored)];
  const policy = draft.homeAdvantage ? { ...strength, edge: 'book' as const } : strength;
  const sides = perSide((side) => {
    const { handicaps, ratings } = teams[side];
    return { seed: 1, own: handicaps[sport.id], rating: ratings?.[sport.id], style: styles[side] };
  });
  const input = { rules, field: 2, middle: middleRating(sport, stored), neutral, sides };
  return { rules, handicaps: handicapsUnder(sport, policy, input), styles };
}

/** The same teams and the same ground, in another sport. */
export function withSport(draft: QuickDraft, sport: Sport): QuickDraft {
  const { names, homeAdvantage, neutral } = draft;
  return { ...draftFor(sport, names), homeAdvantage, neutral };
}

/** A stored team brings its own handicap or its rating along, even to a match set by hand. */
export function withName(
  draft: QuickDraft,
  side: Side,
  name: string,
  stored: readonly Team[],
): QuickDraft {
  const next = { ...draft, names: withSide(draft.names, side, name) };
  const [before, after] = [playing(draft.names, stored)[side], playing(next.names, stored)[side]];
  const { sport, byHand } = draft;
  if (!byHand || before.id === after.id) return next;
  if (basisOf(next, stored) === 'rating') return { ...next, byHand: null };
  const own = after.handicaps[sport.id];
  if (own === before.handicaps[sport.id]) return next;
  return { ...next, byHand: withSide(byHand, side, { ...sport.handicap.defaults, ...own }) };
}

/** Each team takes its handicap with it. Only the home advantage stays with the ground. */
export function withSidesSwapped(draft: QuickDraft): QuickDraft {
  const { sport, names, computers, byHand } = draft;
  const ofGround = (side: Side): boolean =>
    settingsKey(byHand?.[side] ?? {}) === settingsKey(sport.handicap.homeAdvantage[side]);
  return {
    ...draft,
    names: swapped(perSide((side) => names[side].trim() || STAND_INS[side])),
    computers: swapped(computers),
    byHand: byHand && !SIDES.every(ofGround) ? swapped(byHand) : byHand,
  };
}

/**
 * The form for a given matchup. The odds assume that a person plays in the best style, so a side in
 * any other style goes to the computer.
 */
export function withMatchup(draft: QuickDraft, matchup: Matchup): QuickDraft {
  const { rules, handicaps, styles, mustSettle = false } = matchup;
  const computers = perSide((side) => {
    const person = draft.computers[side] === null && styles[side] === styleIn(draft.sport);
    return person ? null : styles[side];
  });
  return { ...draft, rules, mustSettle, computers, byHand: handicaps };
}

/** The two teams, with a stand-in for one whose name is refused. */
export function playing(names: PerSide<string>, stored: readonly Team[]): PerSide<Team> {
  const teams = teamsOf(names, stored);
  return perSide((side) => {
    const team = teams[side];
    return team.ok ? team.value : standIn(side);
  });
}

export function badgesOf(teams: PerSide<Team>): PerSide<Badge> {
  const distinct = withDistinctShortNames([teams.home, teams.visitor]);
  return perSide((side) => badgeOf(distinct[SIDES.indexOf(side)] ?? teams[side]));
}

function standIn(side: Side, name = STAND_INS[side]): Team {
  const id = `guest-${deriveSeed(0, nameKey(name)).toString(36)}`;
  return newTeam(id, name, { colour: colourAt(SIDES.indexOf(side)) });
}

/** The stored team of that name, or else a guest, who is not added to the library. */
export function teamsOf(names: PerSide<string>, stored: readonly Team[]): PerSide<Result<Team>> {
  const { home, visitor } = perSide((side): Result<Team> => {
    const name = parseName(names[side].trim() || STAND_INS[side], 'team');
    if (!name.ok) return name;
    const key = nameKey(name.value);
    return ok(stored.find((team) => team.name.toLowerCase() === key) ?? standIn(side, name.value));
  });
  const twice = home.ok && visitor.ok && home.value.id === visitor.value.id;
  return { home, visitor: twice ? refuse('A team cannot play itself: pick another.') : visitor };
}
