import { deriveSeed } from '../../src-shared/dice/seeded';
import { nameKey, parseName } from '../../src-shared/library/name';
import { colourAt, newTeam, type Team } from '../../src-shared/library/team';
import { styleIn, type Meeting } from '../../src-shared/match/terms';
import { ok, refuse, type Result } from '../../src-shared/result';
import { perSide, SIDES, type PerSide, type Side } from '../../src-shared/side';
import type { Settings } from '../../src-shared/sports/settings';
import type { Sport } from '../../src-shared/sports/sport';

/** The Quick match form. An empty name stands for the side's stand-in. */
export interface QuickDraft {
  readonly sport: Sport;
  readonly names: PerSide<string>;
  /** The computer's style, or null for a person. */
  readonly computers: PerSide<string | null>;
  readonly rules: Settings;
  readonly handicaps: PerSide<Settings>;
}

const STAND_INS: PerSide<string> = { home: 'Owls', visitor: 'Bears' };

/** A level game; where there are choices to make, against the computer in its second style. */
export function draftFor(
  sport: Sport,
  names: PerSide<string> = { home: '', visitor: '' },
): QuickDraft {
  return {
    sport,
    names,
    computers: { home: null, visitor: sport.choices?.styles[1]?.id ?? null },
    rules: sport.rules.lengths[0]?.rules ?? sport.rules.defaults,
    handicaps: perSide(() => sport.handicap.defaults),
  };
}

export function meetingOf({ sport, rules, handicaps, computers }: QuickDraft): Meeting {
  return { rules, handicaps, styles: perSide((side) => styleIn(sport, computers[side])) };
}

/** Takes over a meeting with its odds: only a side in the best style can be left to a person. */
export function withMeeting(draft: QuickDraft, { rules, handicaps, styles }: Meeting): QuickDraft {
  const computers = perSide((side) => {
    const person = draft.computers[side] === null && styles[side] === styleIn(draft.sport);
    return person ? null : styles[side];
  });
  return { ...draft, rules, handicaps, computers };
}

export function standIn(side: Side, name = STAND_INS[side]): Team {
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
