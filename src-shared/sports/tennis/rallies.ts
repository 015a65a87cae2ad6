import type { Side } from '../../base/side';
import type { DrawnDie, RollLine } from '../core/paper';
import { playOf, pointWinner, type Hit, type TennisStep } from './play';
import { hasColouredDie, type TennisState } from './rally';
import { serverOf, type TennisScore } from './scoreboard';
import { POWER_LABELS } from './tables';

/** One point's dice, as a box score shows them. */
interface Rally {
  /** Before the point. */
  readonly score: TennisScore;
  readonly server: Side;
  /** Null for the point in progress. */
  readonly winner: Side | null;
  readonly rolls: readonly RollLine[];
}

export function ralliesOf(steps: readonly TennisStep[]): Rally[] {
  const rallies: Rally[] = [];
  let rolls: RollLine[] = [];
  for (const step of steps) {
    const { before, entry } = step;
    if (entry.kind === 'dice') rolls.push(rollLine(before, entry.dice));
    // A shot with a bonus lands only once that is spent, a step after its dice.
    const play = playOf(step);
    const last = rolls.at(-1);
    if (last && play?.kind === 'hit') rolls = rolls.with(-1, { ...last, note: noteOf(play) });
    const winner = pointWinner(step);
    if (winner || (step === steps.at(-1) && rolls.length > 0)) {
      rallies.push({ score: before.score, server: serverOf(before.score), winner, rolls });
      rolls = [];
    }
  }
  return rallies;
}

function rollLine(state: TennisState, faces: readonly number[]): RollLine {
  const dice = faces.map((face, place): DrawnDie => {
    const die = { face, look: 'plain' } as const;
    return place === 0 && hasColouredDie(state) ? { ...die, coloured: true } : die;
  });
  return { label: state.phase === 'return' ? 'Return' : POWER_LABELS[state.power], dice, note: '' };
}

/** "ace", "+2", "+1 net" */
function noteOf({ roll, ball, landing }: Hit): string {
  return [ball > roll && `+${ball - roll}`, landing !== 'in' && landing].filter(Boolean).join(' ');
}
