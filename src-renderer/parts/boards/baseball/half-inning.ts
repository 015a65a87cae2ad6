import { at } from '../../../../src-shared/base/arrays';
import { counted, some } from '../../../../src-shared/base/words';
import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';
import { pastTurns } from '../../../../src-shared/sports/periods/play';
import { rowsMet } from '../../../../src-shared/sports/turn/explain';
import type { GameTurn } from '../../../../src-shared/sports/turn/turn';
import { closed, pointNoun } from '../../../../src-shared/sports/wording/phrases';
import { chainsOf, lastScore } from '../periods/announcer';
import type { Announcement, NotedRoll, ShownTurn } from '../periods/shown-turn';

export interface Runner {
  /** The roll that put this runner on, or less than 0 for one who walked. */
  readonly id: number;
  /** 1 to 3, or 4 for one who has just come home. */
  readonly base: number;
}

const HOME_PLATE = 4;
const ON_BASE = ['Bases empty', 'One on', 'Two on', 'Bases loaded'];
const MARKS = new Map([
  ['Single', '1B'],
  ['Single, run scores', '1B'],
  ['Home run', 'HR'],
  ['Spare out', 'Out'],
  ['Out', 'Out'],
]);

/** A changed copy of baseball may lack some of its counters. */
function countIn(turn: GameTurn | null | undefined, name: string): number {
  return turn?.counters[turn.plan.counters.findIndex((counter) => counter.name === name)] ?? 0;
}

/** The engine only counts the runners; the diamond needs to know which is which, to move them. */
export function runnersOf({ positions }: ShownTurn): Runner[] {
  const walked = countIn(positions[0], 'runners');
  let runners = Array.from({ length: walked }, (_, ahead) => ({
    id: ahead - walked,
    base: walked - ahead,
  }));
  positions.slice(1).forEach((after, id) => {
    const on = countIn(after, 'runners');
    const before = runners.filter(({ base }) => base < HOME_PLATE);
    const scored = after.points > at(positions, id).points;
    const all = scored || on > before.length ? [...before, { id, base: 0 }] : before;
    while (all.length < on) all.push({ id: id + all.length / HOME_PLATE, base: 0 });
    // The latest to bat are the ones still on base. The others have scored, or are out.
    runners = all
      .map((runner, place) => ({
        id: runner.id,
        base: all.length - place <= on ? all.length - place : HOME_PLATE,
      }))
      .filter(({ base }) => scored || base < HOME_PLATE);
  });
  return runners;
}

export function notedRolls(turn: ShownTurn): NotedRoll[] {
  return chainsOf(turn).map(({ faces, points, row }) => ({
    faces,
    mark: MARKS.get(row ?? '') ?? String(points),
    scored: points > 0,
  }));
}

/** Whether this half-inning was the last of a side's nine, and all of them had only outs. */
function endsNoHitter(
  { periods }: GameDefinition,
  { steps, inProgress, side, period }: ShownTurn,
): boolean {
  const after = steps.at(-1)?.after;
  if (!after || inProgress || periods !== 9 || period !== periods - 1) return false;
  return pastTurns(after).every(
    (past) =>
      past.side !== side || (past.turn && rowsMet(past.turn).every(({ when }) => when === 'odd')),
  );
}

export function callOf(game: GameDefinition, turn: ShownTurn): Announcement {
  const { steps, rolls, inProgress, side } = turn;
  const last = steps.at(-1);
  const spareOuts = countIn(inProgress, 'spare outs');
  const spare = spareOuts ? `${counted(spareOuts, 'spare out')} left` : '';
  const bases = ON_BASE[countIn(inProgress, 'runners')] ?? '';
  const outlook = spare || (countIn(inProgress, 'cold') ? `${bases}, in a cold inning` : bases);
  if (!last) return { text: 'Play ball', detail: outlook, loud: false };
  if (endsNoHitter(game, turn)) {
    return { text: 'No-hitter!', detail: 'Nine innings without an even roll', loud: true };
  }
  const note = rolls.at(-1)?.note ?? '';
  const runs = lastScore(turn);
  if (runs > 0) {
    const walkOff = !inProgress && turn.positions.at(-1)?.wanted !== 0;
    const detail = walkOff ? 'A walk-off wins it' : `${some(runs, pointNoun(game))} in`;
    return { text: closed(note, '!'), detail, loud: true };
  }
  if (inProgress) return { text: note, detail: outlook, loud: false };
  const next = `${side === last.before.opener ? 'Middle' : 'End'} of the ${game.words.period}`;
  return { text: note, detail: last.after.turn ? next : 'That’s the game', loud: false };
}
