import type { GameDefinition, GameNote } from '../definition/game-definition';
import { ruleProblems } from '../definition/rule-problems';
import { gameDefinitionSchema } from '../definition/schema';
import { shapeProblems } from '../definition/shape-problems';
import { homeAdvantageProblem, tryLimits } from './handicap-trials';
import { tryGame } from './play-problems';
import { impossibleRows, remarksOn } from './remarks';

export interface GameCheck {
  /** Null if there is any problem. */
  readonly game: GameDefinition | null;
  /** Why the game cannot be played. */
  readonly problems: readonly GameNote[];
  /** What looks like a slip, though by itself it stops nothing. */
  readonly remarks: readonly GameNote[];
}

const MOST_PROBLEMS = 50;

/** Checks anything at all: its shape, then its names and limits, and then how it plays. */
export function checkGame(given: unknown): GameCheck {
  const refused = (problems: readonly GameNote[]): GameCheck => ({
    game: null,
    problems,
    remarks: [],
  });
  const parsed = gameDefinitionSchema.safeParse(given);
  if (!parsed.success)
    return refused(
      shapeProblems(given, parsed.error.issues.slice(0, MOST_PROBLEMS)).slice(0, MOST_PROBLEMS),
    );
  const game = parsed.data;
  const misread = ruleProblems(game);
  if (misread.length > 0) return refused(misread);
  const plain = tryGame(game, {});
  const unplayable = plain.problem ?? homeAdvantageProblem(game);
  if (unplayable) return { ...refused([unplayable]), remarks: impossibleRows(game) };
  const limits = tryLimits(game);
  const graphs = Array.from(new Set([...plain.turns, ...limits.turns]), ({ graph }) => graph);
  return { game, problems: [], remarks: [...remarksOn(game, graphs), ...limits.remarks] };
}
