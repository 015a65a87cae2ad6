import { aidOf, type TennisState } from './rally';
import { favouredFaces, highestReturn } from './returns';
import { goodRolls, RETURN_DICE, spanOf, STROKE_DICE } from './tables';

/** What the next dice must show, with every bonus already allowed for. */
export function rollFor(state: TennisState): string {
  const { score, tables, phase, stroke, power, bonus } = state;
  if (score.winner) return '';
  if (phase === 'return') return returnTarget(state);
  if (phase !== 'roll') return '';
  if (bonus === 0) return `The ball is ${goodRolls(tables, stroke, power)}.`;
  const { low, high } = tables[power];
  const range = spanOf(Math.max(STROKE_DICE[power], low - bonus), high);
  return `With the bonus, the ball is in on ${range}.`;
}

function returnTarget(state: TennisState): string {
  const aid = aidOf(state);
  if (state.ball > highestReturn(aid)) return 'No roll can reach it.';
  const needed = state.ball - aid.always;
  if (needed <= RETURN_DICE) return 'Any roll will do.';
  const faces = favouredFaces(aid, needed - 1);
  const more = needed < 6 * RETURN_DICE ? ' or more' : '';
  if (faces.length === 0) return `It takes ${needed}${more}.`;
  const coloured = spanOf(Math.min(...faces), Math.max(...faces));
  return `It takes ${needed}${more}, or ${needed - 1} with the coloured die on ${coloured}.`;
}
