import { playOf, type HalfInning, type Play } from '../../../src-shared/sports/baseball/game';
import { counted } from '../../../src-shared/words';
import { pointsOf, type Announcement, type NotedRoll, type ShownTurn } from '../periods/shown-turn';

export interface Runner {
  /** The roll that put this runner on. */
  readonly id: number;
  /** 1 to 3, or 4 for one who has just come home. */
  readonly base: number;
}

const HOME_PLATE = 4;
const ON_BASE = ['Bases empty', 'One on', 'Two on', 'Bases loaded'];
const MARKS: Record<Play, string> = { single: '1B', homeRun: 'HR', out: 'Out' };

function facesOf({ rolls }: ShownTurn): number[][] {
  return rolls.map(({ dice }) => dice.map(({ face }) => face));
}

/** The engine only counts the runners; the diamond needs to know which is which, to move them. */
export function runnersOf(turn: ShownTurn<HalfInning>): Runner[] {
  return facesOf(turn).reduce((before: Runner[], faces, id) => {
    const onBase = before.filter(({ base }) => base < HOME_PLATE);
    const play = playOf(faces);
    if (play === 'out') return onBase;
    return [...onBase, { id, base: 0 }].map((runner) => ({
      id: runner.id,
      base: play === 'homeRun' ? HOME_PLATE : runner.base + 1,
    }));
  }, []);
}

export function notedRolls(turn: ShownTurn<HalfInning>): NotedRoll[] {
  return facesOf(turn).map((faces, index) => {
    const step = turn.steps[index];
    return { faces, mark: MARKS[playOf(faces)], scored: !!step && pointsOf(step) > 0 };
  });
}

export function callOf({ steps, rolls, going, side }: ShownTurn<HalfInning>): Announcement {
  const last = steps.at(-1);
  const spare = going?.spareOuts ? `${counted(going.spareOuts, 'spare out')} left` : '';
  if (!last) return { text: 'Play ball', detail: spare, loud: false };
  const note = rolls.at(-1)?.note ?? '';
  const runs = pointsOf(last);
  if (runs > 0) {
    const detail = going ? `${counted(runs, 'run')} in` : 'A walk-off wins it';
    return { text: `${note}!`, detail, loud: true };
  }
  if (going) return { text: note, detail: spare || (ON_BASE[going.runners] ?? ''), loud: false };
  const next = side === 'home' ? 'End of the inning' : 'Middle of the inning';
  return { text: note, detail: last.after.turn ? next : 'That’s the game', loud: false };
}
