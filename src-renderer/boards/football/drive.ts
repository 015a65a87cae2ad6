import type { FootballTurn } from '../../../src-shared/sports/football/game';
import { counted } from '../../../src-shared/words';
import { pointsOf, type Announcement, type NotedRoll, type ShownTurn } from '../periods/shown-turn';

export interface Drive {
  readonly call: Announcement;
  /** One for each roll from scrimmage, with its kick counted in, and then those to come. */
  readonly rolls: readonly NotedRoll[];
  /** Where the ball lies, in yards from the side's own goal line. */
  readonly yards: number;
  /** Whether the ball has been kicked wide of the posts. */
  readonly wide: boolean;
}

const YARDS = { kickOff: 10, stopped: 20, inRange: 82, endZone: 105, kicked: 110 };

export function driveOf(turn: ShownTurn<FootballTurn>): Drive {
  return { ...latest(turn), rolls: noted(turn) };
}

type Moment = Omit<Drive, 'rolls'>;

function said(text: string, detail: string, yards: number, loud = false): Moment {
  return { call: { text, detail, loud }, yards, wide: false };
}

function latest({ steps, going }: ShownTurn<FootballTurn>): Moment {
  const last = steps.at(-1);
  const left = going ? `${counted(going.rolls - going.rolled, 'roll')} to go` : 'End of the turn';
  if (!last) return said('Kick-off', left, YARDS.kickOff);
  if (going?.phase === 'extraPoint') {
    return said('Touchdown!', 'Now for the extra point', YARDS.endZone, true);
  }
  if (going?.phase === 'fieldGoal')
    return said('Field-goal try', 'Now for the kick', YARDS.inRange);
  const phase = last.before.turn?.phase;
  if (phase === 'scrimmage') return said('No score', left, YARDS.stopped);
  const kick = phase === 'extraPoint' ? 'Extra point' : 'Field goal';
  const good = pointsOf(last) > 0;
  return {
    ...said(`${kick} ${good ? 'is good' : 'missed'}`, left, YARDS.kicked, good),
    wide: !good,
  };
}

function noted({ steps, rolls, going }: ShownTurn<FootballTurn>): NotedRoll[] {
  const played: { faces: number[]; points: number; kind: string }[] = [];
  steps.forEach((step, index) => {
    const points = pointsOf(step);
    const current = played.at(-1);
    if (current && step.before.turn?.phase !== 'scrimmage') {
      current.points += points;
    } else {
      const faces = rolls[index]?.dice.map(({ face }) => face) ?? [];
      played.push({ faces, points, kind: points > 0 ? 'TD' : 'FG' });
    }
  });
  const kicking = going?.phase === 'fieldGoal' ? played.length - 1 : null;
  const toCome = going ? going.rolls - going.rolled : 0;
  return [
    ...played.map(({ faces, points, kind }, index) => ({
      faces,
      mark: points > 0 ? `${kind} ${points}` : index === kicking ? 'FG?' : '0',
      scored: points > 0,
    })),
    ...Array.from({ length: toCome }, () => ({ faces: [null, null], mark: '·', scored: false })),
  ];
}
