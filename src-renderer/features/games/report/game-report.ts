import { analyseGame, type GameAnalysis } from '../../../../src-shared/sports/compile/analyse-game';
import { checkGame, type GameCheck } from '../../../../src-shared/sports/compile/check-game';
import { compileGame } from '../../../../src-shared/sports/compile/compile-game';
import type { GuideSection } from '../../../../src-shared/sports/core/paper';
import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';

/** A game that can be played, and how it plays. */
export interface GamePreview {
  readonly game: GameDefinition;
  readonly analysis: GameAnalysis;
  readonly guide: readonly GuideSection[];
}

export interface GameReport extends Omit<GameCheck, 'game'> {
  readonly preview: GamePreview | null;
}

export function reportOn(draft: GameDefinition): GameReport {
  const { game, ...notes } = checkGame(draft);
  const preview = game && {
    game,
    analysis: analyseGame(game),
    guide: compileGame(game, 'draft').guide(),
  };
  return { ...notes, preview };
}
