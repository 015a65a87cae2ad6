import { memo } from '../../base/memo';
import { SIDES, type Side } from '../../base/side';
import type { Settings, SettingValue } from '../core/settings';
import { facesSetting, handicapsIn, type PlacedHandicap } from '../definition/amounts';
import type { GameDefinition, GameNote } from '../definition/game-definition';
import { ruleNote } from '../definition/places';
import { MOST_EFFORT } from '../turn/effort';
import type { SolvedTurn } from '../turn/solved-turn';
import { effortOf, tryGame } from './play-problems';

/**
 * Why a side cannot play a game with some handicap, or null if it can. A handicap may leave a turn
 * with no end, and there are too many to try them all beforehand.
 */
export function handicapCheck(game: GameDefinition): (handicap: Settings) => string | null {
  const keys = handicapsIn(game).map(({ key }) => key);
  return memo(
    (handicap: Settings) => JSON.stringify(keys.map((key) => handicap[key])),
    (handicap) => {
      const { problem } = tryGame(game, handicap);
      return problem && `That handicap does not work in this game. ${problem.text}`;
    },
    2048,
  );
}

/** Home advantage is given without being asked for, so it has to work. */
export function homeAdvantageProblem(game: GameDefinition): GameNote | null {
  const handicaps = handicapsIn(game);
  for (const side of SIDES) {
    const given = handicaps.flatMap((handicap) => {
      const value = advantageOf(handicap, side);
      return value === undefined ? [] : { ...handicap, value };
    });
    const { problem } = tryGame(
      game,
      Object.fromEntries(given.map(({ key, value }) => [key, value])),
    );
    if (!problem) continue;
    const text = `The game does not work under home advantage. ${problem.text}`;
    return { path: given[0]?.path ?? problem.path, text };
  }
  return null;
}

function advantageOf(handicap: PlacedHandicap, side: Side): SettingValue | undefined {
  if (handicap.kind === 'number') return side === 'home' ? handicap.home : undefined;
  const faces = handicap[side];
  return faces && facesSetting(faces);
}

/** Tries each handicap at its limits, for as long as that stays quick. */
export function tryLimits(game: GameDefinition): { remarks: GameNote[]; turns: Set<SolvedTurn> } {
  const remarks: GameNote[] = [];
  const turns = new Set<SolvedTurn>();
  let failedEffort = 0;
  for (const handicap of handicapsIn(game)) {
    for (const value of handicap.kind === 'number' ? [handicap.most] : ['', '123456']) {
      if (effortOf(turns) + failedEffort > 2 * MOST_EFFORT) return { remarks, turns };
      const trial = tryGame(game, { [handicap.key]: value });
      for (const turn of trial.turns) turns.add(turn);
      if (!trial.problem) continue;
      failedEffort += MOST_EFFORT / 2;
      const { path, text } = ruleNote(
        game,
        handicap.path,
        `cannot be set as far as ${value === '' ? 'none' : value}`,
      );
      remarks.push({ path, text: `${text} ${trial.problem.text}` });
    }
  }
  return { remarks, turns };
}
