import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';
import { lastScore } from './announcer';
import type { ShownTurn } from './shown-turn';

/** Where a ball ends up, in the units of the ground's markings. The goal line is 9 from the end. */
export interface BallFlight {
  readonly fromEnd: number;
  /** From the middle of the goal, which is at least 11 wide. */
  readonly across: number;
  readonly scored: boolean;
}

const MOST_SHOWN = 12;
const IN_THE_NET = [-2.6, 2.6, 0, -1.3, 1.3];

/** The latest roll as shots at goal: one for each die where faces are counted, or else one in all. */
export function shotsOf(game: GameDefinition, turn: ShownTurn): BallFlight[] {
  const [before, now] = [turn.positions.at(-2), turn.positions.at(-1)];
  const dice = turn.rolls.at(-1)?.dice ?? [];
  if (!before || !now || now.rerolling || game.wins === 'low') return [];
  const { index, values, reroll } = before.roll;
  const eachDie = game.rolls[index]?.read.kind === 'count' && !reroll;
  const scored = lastScore(turn) > 0;
  if (!eachDie && now.called && !scored) return [{ fromEnd: 21, across: 0, scored }];
  const shots = eachDie
    ? dice.map(({ face, look }) => ({
        face,
        scored: look !== 'dropped' && Boolean(values?.[face]),
      }))
    : [{ face: dice[0]?.face ?? 1, scored }];
  const goals = shots.filter((shot) => shot.scored);
  const misses = shots.filter((shot) => !shot.scored);
  return [
    // The higher the face, the nearer the miss.
    ...misses.map(({ face }, place) => ({
      fromEnd: (face === 5 ? 10.5 : 3) + ((place >> 1) % 3) * 2.4,
      across: (place % 2 === turn.steps.length % 2 ? 1 : -1) * Math.max(21.5 - 2.5 * face, 9),
      scored: false,
    })),
    ...goals.map((_, place) => ({
      fromEnd: 5 + (Math.floor(place / 2) % 2) * 1.8,
      across: goals.length > 1 ? (IN_THE_NET[place % IN_THE_NET.length] ?? 0) : 1.5,
      scored: true,
    })),
  ].slice(-MOST_SHOWN);
}
