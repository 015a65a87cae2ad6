import { at, sum } from '../../base/arrays';
import { SIDES, type Side } from '../../base/side';
import { formatCount } from '../../base/words';
import { mean } from '../../dice/distribution';
import type { Settings } from '../core/settings';
import { lengthsIn } from '../definition/amounts';
import type { GameDefinition, GameNote, RulePath } from '../definition/game-definition';
import { GAME_LIMITS } from '../definition/limits';
import { quoted, ruleNote } from '../definition/places';
import { gameRules } from '../periods/game-rules';
import { greatest } from '../periods/points-tables';
import { MOST_EFFORT, UnsolvableTurn, type TurnFault } from '../turn/effort';
import { solveTurn, type SolvedTurn } from '../turn/solved-turn';

/** What came of solving a game for both sides and every length, under one handicap. */
export interface GameTrial {
  /** What stops it from being played, if anything does. */
  readonly problem: GameNote | null;
  readonly turns: ReadonlySet<SolvedTurn>;
}

export function tryGame(game: GameDefinition, handicap: Settings): GameTrial {
  const own = { ...handicap, start: 0 };
  const turns = new Set<SolvedTurn>();

  function problemFor(side: Side, rules: Settings): GameNote | null {
    const played: SolvedTurn[] = [];
    for (let period = 0; period <= game.periods; period++) {
      const extra = period === game.periods;
      try {
        played.push(solveTurn(gameRules(game).begin(own, period, side, rules).plan));
      } catch (error) {
        if (!(error instanceof UnsolvableTurn)) throw error;
        return faultNote(game, error.fault, extra);
      }
      turns.add(at(played, period));
      // The window solves a game when it is chosen, so all its turns together must be as quick as one.
      if (effortOf(turns) > MOST_EFFORT) return faultNote(game, { kind: 'effort' }, extra);
    }
    return (
      lengthProblem(game, played.slice(0, -1)) ??
      fixedScoreProblem(played) ??
      tieProblem(game, at(played, game.periods))
    );
  }

  const lengths = lengthsIn(game);
  for (const rules of [
    {},
    ...(lengths?.choices.map((choice) => ({ [lengths.key]: choice })) ?? []),
  ]) {
    for (const side of SIDES) {
      const problem = problemFor(side, rules);
      if (problem) return { problem, turns };
    }
  }
  return { problem: null, turns };
}

export function effortOf(turns: Iterable<SolvedTurn>): number {
  return sum(Array.from(turns, ({ effort }) => effort));
}

function turnPath(game: GameDefinition, extra: boolean): RulePath {
  return [extra && game.extraTurn ? 'extraTurn' : 'turn'];
}

const TOO_HIGH = `A side’s score could pass ${formatCount(GAME_LIMITS.matchScore)}, which is the limit. Try fewer periods, rolls or points.`;
const TOO_LONG = `A match would take more than ${formatCount(GAME_LIMITS.matchRolls)} rolls, which is the limit. Try fewer periods, or a turn that ends sooner.`;

function faultNote(game: GameDefinition, fault: TurnFault, extra: boolean): GameNote {
  const path = turnPath(game, extra);
  const turn = extra ? 'The turn of an extra period' : 'A turn';
  switch (fault.kind) {
    case 'endless': {
      if (fault.calledRoll !== null) {
        return ruleNote(
          game,
          ['rolls', fault.calledRoll],
          'can be called again and again for ever. Give it a row that calls no roll',
        );
      }
      const { roll } = at((extra && game.extraTurn) || game.turn, fault.part);
      const text = `${turn} might never end: ${quoted(roll)} is rolled until something ends the turn, and it can happen that nothing does. Let a row or a counter end it.`;
      return { path: [...path, fault.part], text };
    }
    case 'states': {
      const text = `${turn} can be in more than ${formatCount(GAME_LIMITS.states)} different positions, which is the limit. Try smaller counters, or fewer rolls.`;
      return { path, text };
    }
    case 'effort':
      return {
        path,
        text: `${turn} can go too many ways for exact odds. Try fewer dice or rolls, smaller counters, or fewer numbers that differ.`,
      };
    case 'score':
      return { path, text: TOO_HIGH };
    case 'rolls':
      return { path, text: TOO_LONG };
  }
}

function lengthProblem(game: GameDefinition, turns: readonly SolvedTurn[]): GameNote | null {
  const path = [game.periods > 1 ? 'periods' : 'turn'];
  if (2 * sum(turns.map(({ length }) => length.rolls)) > GAME_LIMITS.matchRolls)
    return { path, text: TOO_LONG };
  const most = sum(turns.map(({ points }) => greatest(points)));
  return most > GAME_LIMITS.matchScore ? { path, text: TOO_HIGH } : null;
}

/** Told apart from a fault of extra periods, which its author may not have thought of yet. */
function fixedScoreProblem(turns: readonly SolvedTurn[]): GameNote | null {
  const { least } = at(turns, 0).points;
  if (turns.some(({ points }) => points.least !== least || points.chances.length > 1)) return null;
  const text = `A turn always scores ${least}, so the dice can never break a tie. Let some throws score more than others.`;
  return { path: ['turn'], text };
}

/** If no side's extra turn is nearly certain of its score, any two sides will part in the end. */
function tieProblem(game: GameDefinition, { points, length }: SolvedTurn): GameNote | null {
  const path = turnPath(game, true);
  const same = points.chances.reduce((most, chance) => Math.max(most, chance));
  if (same > GAME_LIMITS.sameExtraScore) {
    const score = points.least + points.chances.indexOf(same);
    const [never, always] =
      points.chances.length === 1 ? ['can never', 'always'] : ['can hardly ever', 'nearly always'];
    const need = game.level === 'draw' ? ', as a knockout needs' : '';
    return {
      path,
      text: `Extra periods ${never} break a tie${need}: a turn in one ${always} scores ${score}.`,
    };
  }
  const periods = 1 / (1 - points.chances.reduce((level, chance) => level + chance ** 2, 0));
  const tooLong =
    2 * periods * length.rolls > GAME_LIMITS.matchRolls ||
    periods * mean(points) > GAME_LIMITS.matchScore;
  return tooLong
    ? { path, text: 'Extra periods would take too long to break a tie. Give them a shorter turn.' }
    : null;
}
