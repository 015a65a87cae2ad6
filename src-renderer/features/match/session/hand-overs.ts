import { perSide, SIDES } from '../../../../src-shared/base/side';
import type { HandOvers } from '../../../../src-shared/library/settings';
import type { Match } from '../../../../src-shared/match/match';
import type { Sport } from '../../../../src-shared/sports/core/sport';

// A team handed to the computer stays with it, in that style, for the rest of its tournament.

/** The tournament's hand-overs once this match's two teams are played as they now are in it. */
export function handOversAfter({ teams, players, terms }: Match, before: HandOvers): HandOvers {
  const others = before.teams.filter(({ id }) => SIDES.every((side) => teams[side].id !== id));
  const handed = SIDES.filter((side) => players[side] === 'computer').map((side) => ({
    id: teams[side].id,
    style: terms.styles[side],
  }));
  return { id: before.id, teams: [...others, ...handed] };
}

/** Changes only a match that has not begun. */
export function withHandOvers(sport: Sport, match: Match, { teams }: HandOvers): Match {
  const styles = sport.choices?.styles;
  if (!styles || match.log !== '' || match.outcome) return match;
  const handed = perSide((side) => {
    const remembered = teams.find(({ id }) => id === match.teams[side].id)?.style;
    return styles.find(({ id }) => id === remembered)?.id;
  });
  return {
    ...match,
    players: perSide((side) => (handed[side] ? 'computer' : match.players[side])),
    terms: { ...match.terms, styles: perSide((side) => handed[side] ?? match.terms.styles[side]) },
  };
}
