import { at } from '../../base/arrays';
import { perSide, swapped, type PerSide } from '../../base/side';
import { handicapsUnder } from '../../handicap/apply-policy';
import { middleRating } from '../../handicap/field-ratings';
import { settled, styleIn, type Matchup } from '../../match/terms';
import type { Settings } from '../../sports/core/settings';
import { meetingKey, type MeetingRef } from '../play/events';
import { lateEntrantsIn } from '../setup/amendment';
import type { Entrant } from '../setup/entrant';
import { entrantOf, type Tournament } from '../tournament';

/** The matchup that the tournament's policy gives two entrants, unless handicaps are `given`. */
export function matchupOf(
  tournament: Tournament,
  teams: PerSide<Entrant>,
  neutral = false,
  given?: PerSide<Settings>,
): Matchup {
  const { sport, policy } = tournament;
  const rules = { ...sport.rules.defaults, ...tournament.rules };
  const styles = perSide((side) => styleIn(sport, teams[side].style));
  if (given) return { rules, handicaps: given, styles };
  const sides = perSide((side) => {
    const { seed, handicaps, ratings, style } = teams[side];
    return { seed, own: handicaps[sport.id], rating: ratings?.[sport.id], style };
  });
  const entrants = firstField(tournament);
  const middle = middleRating(sport, entrants);
  const input = { rules, field: entrants.length, middle, sides, neutral };
  return { rules, handicaps: handicapsUnder(sport, policy, input), styles };
}

const firstFields = new WeakMap<readonly Entrant[], readonly Entrant[]>();

/** Handicaps go by the field without its late entrants, so that one changes no other match. */
export function firstField({ entrants, amendments }: Tournament): readonly Entrant[] {
  if (!amendments) return entrants;
  const known = firstFields.get(entrants);
  if (known) return known;
  const late = lateEntrantsIn(amendments);
  const field = entrants.filter(({ key }) => !late.has(key));
  firstFields.set(entrants, field);
  return field;
}

/** A meeting's matchup: as it was played, as it was set by hand, or else by the policy. */
export function termsAt(tournament: Tournament, ref: MeetingRef): Matchup {
  const { state } = tournament.journal;
  const teams = perSide((side) => entrantOf(tournament, ref[side]));
  const played = state.seriesOf(ref.fixture)[ref.index]?.terms?.handicaps;
  const given = played ?? setByHand(tournament, ref);
  const matchup = matchupOf(tournament, teams, state.isNeutral(ref), given);
  const inBracket = at(state.plan.places, ref.fixture).stage.kind === 'bracket';
  return inBracket ? settled(tournament.sport, matchup) : matchup;
}

function setByHand({ journal }: Tournament, ref: MeetingRef): PerSide<Settings> | undefined {
  const event = journal.state.handicaps.get(meetingKey(ref));
  if (!event?.handicaps) return undefined;
  // Handicaps set by hand stay with their teams when the sides are swapped.
  return event.meeting.home === ref.home ? event.handicaps : swapped(event.handicaps);
}
