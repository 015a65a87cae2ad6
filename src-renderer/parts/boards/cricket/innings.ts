import { at } from '../../../../src-shared/base/arrays';
import { other, perSide, type PerSide, type Side } from '../../../../src-shared/base/side';
import { counted, some } from '../../../../src-shared/base/words';
import { seededFraction } from '../../../../src-shared/dice/seeded';
import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';
import { gameRules } from '../../../../src-shared/sports/periods/game-rules';
import { neededToWin, pastTurns } from '../../../../src-shared/sports/periods/play';
import type { GameTurn } from '../../../../src-shared/sports/turn/turn';
import { closed, counterNoun, pointNoun } from '../../../../src-shared/sports/wording/phrases';
import type { CardColumn } from '../periods/line-score';
import {
  positionsOf,
  type Announcement,
  type GameState,
  type ShownTurn,
} from '../periods/shown-turn';

// The counter that ends a turn is shown as its wickets, whatever a game calls it.

const wicketsAt = ({ plan }: GameTurn): number => plan.counters.findIndex(({ ends }) => ends);
const wicketsOf = (turn: GameTurn): number => at(turn.counters, wicketsAt(turn));
const mostWickets = (turn: GameTurn): number => at(turn.plan.counters, wicketsAt(turn)).most;

export interface Delivery {
  /** Its place in the innings. */
  readonly id: number;
  readonly runs: number;
  readonly wicket: boolean;
  /** An appeal that has not been answered yet. */
  readonly pending: boolean;
  /** Where it was hit, in radians. It is for show, and follows from the place in the log. */
  readonly angle: number;
}

/** The balls of an innings. An appeal and its answer are one. */
export function deliveriesOf(positions: readonly GameTurn[], seed = 0): Delivery[] {
  const bowled = positions.filter(({ called }, index) => !called || index === positions.length - 1);
  return bowled.slice(1).map((after, id) => {
    const before = at(bowled, id);
    return {
      id,
      runs: after.points - before.points,
      wicket: wicketsOf(after) > wicketsOf(before),
      pending: after.called,
      angle: 2 * Math.PI * seededFraction(seed + after.points, id),
    };
  });
}

/** A side's innings in a period. Null if it has not begun, or was typed as a total. */
function inningsOf(state: GameState, side: Side, period: number): GameTurn | null {
  if (state.turn && state.side === side && state.period === period) return state.turn;
  return (
    pastTurns(state).find((past) => past.side === side && past.period === period)?.turn ?? null
  );
}

/** "/3" for each side that has wickets standing in the one innings of a match. */
export function wicketsDown(state: GameState): PerSide<string> {
  return perSide((side) => {
    const turn = state.period === 0 ? inningsOf(state, side, 0) : null;
    return turn && turn.wanted > 0 && (turn.earlier || side === state.side)
      ? `/${wicketsOf(turn)}`
      : '';
  });
}

const MOST_COLUMNS = 12;

/** The runs that each wicket added in the latest period, and the balls faced. */
export function scorecardOf(
  game: GameDefinition,
  state: GameState,
): { corner: string; columns: CardColumn[] } {
  const { period, terms } = state;
  const sides = perSide((side) => {
    const turn = inningsOf(state, side, period);
    const balls = deliveriesOf(positionsOf(turn)).filter(({ pending }) => !pending);
    const stands = turn ? [0] : [];
    for (const { runs, wicket } of balls) {
      stands.push((stands.pop() ?? 0) + runs, ...(wicket ? [0] : []));
    }
    if (turn?.wanted === 0 && balls.at(-1)?.wicket) stands.pop();
    const most = mostWickets(
      gameRules(game).begin(terms.handicaps[side], period, side, terms.rules),
    );
    return { stands, most, balls: turn ? String(balls.length) : '', open: Boolean(turn?.wanted) };
  });
  const count = Math.max(sides.home.most, sides.visitor.most);
  const from = Math.max(0, Math.min(sides[state.side].stands.length, count) - MOST_COLUMNS);
  const wickets = Array.from({ length: Math.min(count, MOST_COLUMNS) }, (_, place) => ({
    head: String(from + place + 1),
    cells: perSide((side) => {
      const { stands, most, open } = sides[side];
      const wicket = from + place;
      const unbroken = open && wicket === stands.length - 1;
      const text = wicket >= most ? '–' : `${stands[wicket] ?? ''}${unbroken ? '*' : ''}`;
      return { text, now: unbroken && state.turn !== null && side === state.side };
    }),
  }));
  const faced = {
    head: 'Balls',
    summary: true,
    cells: perSide((side) => ({ text: sides[side].balls })),
  };
  const counter = game.counters?.find(({ ends }) => ends) ?? { name: '' };
  return { corner: counterNoun(counter).one, columns: [...wickets, faced] };
}

/** A shot of so many runs reaches the rope. */
export const BOUNDARY = 4;

export function callOf(game: GameDefinition, turn: ShownTurn): Announcement {
  const now = turn.positions.at(-1);
  const ball = deliveriesOf(turn.positions).at(-1);
  const state = turn.steps.at(-1)?.after;
  if (!now || !ball || !state) return { text: 'Play', detail: '', loud: false };
  const name = now.row?.name ?? 'No score';
  if (ball.pending)
    return {
      text: name === 'Appeal' ? 'Howzat?' : name,
      detail: 'Over to the umpire',
      loud: false,
    };
  const loud = ball.wicket || ball.runs >= BOUNDARY;
  const needed = turn.inProgress && neededToWin(gameRules(game), state);
  const lead = state.totals[turn.side] > state.totals[other(turn.side)];
  let detail = `${now.points} for ${wicketsOf(now)}`;
  if (needed && needed > 0) detail += ` · ${some(needed, pointNoun(game))} to win`;
  if (now.wanted === 0) detail = `All out for ${now.points}`;
  else if (!turn.inProgress && lead)
    detail = `Won by ${counted(mostWickets(now) - wicketsOf(now), 'wicket')}`;
  return { text: loud ? closed(name, '!') : name, detail, loud };
}
