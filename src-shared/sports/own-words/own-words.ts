import { at } from '../../base/arrays';
import { perSide, type PerSide } from '../../base/side';
import { ordinal } from '../../base/words';
import { FACES } from '../../dice/distribution';
import type { RollLine, SheetBlock, SheetRow } from '../core/paper';
import type { Settings } from '../core/settings';
import type { Handicaps } from '../core/sport';
import type { GameDefinition } from '../definition/game-definition';
import type { GameHandicap } from '../periods/game';
import { planTurn } from '../turn/plan';
import { beginTurn, rollTurn, type GameTurn } from '../turn/turn';
import type { Wording } from '../wording/wording';

/**
 * What a ready-made game says in its own way, in place of the words that follow from its definition.
 * It holds no rules, and a copy of the game does without it.
 */
export interface OwnWords extends Partial<Wording> {
  /** A typical final score. */
  readonly example: string;
  /** Its strength steps are listed, so that they take no solving and are the same in every release. */
  readonly handicap?: Partial<Pick<Handicaps<GameHandicap>, 'steps' | 'describe'>>;
}

/** How a side with this handicap begins a period. No ready-made game differs by side. */
export function turnIn(game: GameDefinition, handicap: Settings, period: number): GameTurn {
  return beginTurn(planTurn(game, { side: 'home', rules: {}, handicap }, period));
}

export function turnsOf(game: GameDefinition, handicap: Settings): GameTurn[] {
  return Array.from({ length: game.periods }, (_, period) => turnIn(game, handicap, period));
}

/** A turn for a guide, played by the engine so that it cannot disagree with the rules. */
export function exampleTurn(
  first: GameTurn,
  line: Wording['line'],
  rolls: readonly (readonly number[])[],
): RollLine[] {
  let turn = first;
  return rolls.map((dice) => {
    const before = turn;
    turn = rollTurn(before, dice);
    return line({ before, dice, after: turn });
  });
}

/** A block of a score sheet for each period, and one for overtime. */
export function periodBlocks(
  game: GameDefinition,
  handicaps: PerSide<Settings>,
  rowsOf: (turns: PerSide<GameTurn>, overtime: boolean) => SheetRow[],
): SheetBlock[] {
  return Array.from({ length: game.periods + 1 }, (_, period) => ({
    label: period < game.periods ? `${ordinal(period + 1)} ${game.words.period}` : 'Overtime',
    rows: rowsOf(
      perSide((side) => turnIn(game, handicaps[side], period)),
      period === game.periods,
    ),
    total: 'Points',
  }));
}

/** A turn's count of something, by the counter's name. */
export function countOf({ plan, counters }: GameTurn, name: string): number {
  return at(
    counters,
    plan.counters.findIndex((counter) => counter.name === name),
  );
}

/** How many rolls of two dice come up on a row: "6 in 36". */
export function waysOf(turn: GameTurn, row: string): string {
  const met = FACES.flatMap((a) => FACES.filter((b) => rollTurn(turn, [a, b]).row?.name === row));
  return `${met.length} in 36`;
}
