import { sum } from '../../../../src-shared/base/arrays';
import { perSide } from '../../../../src-shared/base/side';
import { some } from '../../../../src-shared/base/words';
import { mean } from '../../../../src-shared/dice/distribution';
import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';
import { gameRules } from '../../../../src-shared/sports/periods/game-rules';
import { pastTurns } from '../../../../src-shared/sports/periods/play';
import { pointNoun } from '../../../../src-shared/sports/wording/phrases';
import { alongHole, holeLayout, type HoleSpot } from '../grounds/hole-layout';
import { chainsOf } from '../periods/announcer';
import type { CardColumn, LineColumn } from '../periods/line-score';
import type { Announcement, GameState, ShownTurn } from '../periods/shown-turn';

const NO_HANDICAP = { start: 0 };

/** A hole's average with no handicap, to the nearest stroke. */
export function parOf(game: GameDefinition, { terms }: GameState, hole: number): number {
  const rules = gameRules(game);
  return Math.round(mean(rules.prospects(rules.begin(NO_HANDICAP, hole, 'home', terms.rules))));
}

export interface Lie {
  readonly spot: HoleSpot;
  /** "On the fairway" */
  readonly place: string;
}

/** Where the ball has lain, from the tee. It is for show: the dice only say whether it is holed. */
export function liesOf(turn: ShownTurn): Lie[] {
  const layout = holeLayout(turn.period);
  const { tee, cup, bunker } = layout;
  const shots = chainsOf(turn).map(({ faces }, shot, all): Lie => {
    const pips = sum(faces);
    if (shot === all.length - 1 && !turn.inProgress) return { spot: cup, place: 'In the cup' };
    if (shot === 0) {
      const [x, y] = alongHole(layout, 0.42 + (pips % 5) * 0.05);
      const wide = [0, 5, -5, 17][pips % 4] ?? 0;
      return { spot: [x, y + wide], place: wide > 15 ? 'In the rough' : 'On the fairway' };
    }
    if (shot === 1 && pips % 3 === 0) return { spot: bunker, place: 'In the bunker' };
    const [away, angle] = [5 + 11 / shot, 2.4 * shot + pips / 10];
    const spot: HoleSpot = [cup[0] + away * Math.cos(angle), cup[1] + 0.8 * away * Math.sin(angle)];
    return { spot, place: shot < 3 ? 'On the green' : 'Just past the cup' };
  });
  return [{ spot: tee, place: 'On the tee' }, ...shots];
}

const AGAINST_PAR = new Map([
  [-3, 'Albatross!'],
  [-2, 'Eagle!'],
  [-1, 'Birdie!'],
  [0, 'Par'],
  [1, 'Bogey'],
  [2, 'Double bogey'],
  [3, 'Triple bogey'],
]);

export function callOf(game: GameDefinition, turn: ShownTurn, par: number): Announcement {
  const { points, inProgress, steps } = turn;
  if (inProgress) {
    const detail = steps.length > 0 ? `${some(points, pointNoun(game))} so far` : `Par ${par}`;
    return { text: liesOf(turn).at(-1)?.place ?? '', detail, loud: false };
  }
  if (points === 1) return { text: 'Hole in one!', detail: '', loud: true };
  const text = AGAINST_PAR.get(points - par) ?? (points < par ? 'Far under par!' : 'In at last');
  return { text, detail: `Down in ${points}`, loud: points < par };
}

/** The line score as a golfer marks it, ending with how each side stands against par. */
export function cardOf(
  game: GameDefinition,
  state: GameState,
  line: readonly LineColumn[],
): CardColumn[] {
  const played = pastTurns(state).map((past) => ({
    ...past,
    over: past.points - parOf(game, state, past.period),
  }));
  const holes = line.map(({ label, values, period }): CardColumn => ({
    head: period === null ? label : label.replace(/(?<=\d)(st|nd|rd|th)$/, ''),
    cells: perSide((side) => {
      const over = played.find((past) => past.side === side && past.period === period)?.over;
      return {
        text: values[side],
        mark: over ? (over < 0 ? 'under' : 'over') : undefined,
        now: state.turn !== null && state.side === side && state.period === period,
      };
    }),
  }));
  const standing = perSide((side) => {
    const over = sum(played.map((past) => (past.side === side ? past.over : 0)));
    return { text: over === 0 ? 'E' : `${over > 0 ? '+' : '−'}${Math.abs(over)}` };
  });
  return [...holes, { head: 'To par', cells: standing, summary: true }];
}
