import type { Match } from '../../src-shared/match/match';
import { perSide, SIDES } from '../../src-shared/side';
import { sportById } from '../../src-shared/sports/list';

/** A team handed to the computer stays with it, in that style, for the rest of its tournament. */

type Memory = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

const keyOf = (match: Match, team: string): string => `computer ${match.tournament?.id} ${team}`;

export function rememberPlayers(match: Match, memory: Memory): void {
  for (const side of SIDES) {
    const key = keyOf(match, match.teams[side].id);
    if (match.players[side] === 'person') memory.removeItem(key);
    else memory.setItem(key, match.terms.styles[side]);
  }
}

/** Changes only a match that has not begun. */
export function withRememberedPlayers(match: Match, memory: Memory): Match {
  const styles = sportById(match.sport).choices?.styles;
  if (!styles || match.log !== '' || match.outcome) return match;
  const handed = perSide((side) => {
    const remembered = memory.getItem(keyOf(match, match.teams[side].id));
    return styles.find(({ id }) => id === remembered)?.id;
  });
  return {
    ...match,
    players: perSide((side) => (handed[side] ? 'computer' : match.players[side])),
    terms: { ...match.terms, styles: perSide((side) => handed[side] ?? match.terms.styles[side]) },
  };
}
