import { counted } from '../../../../src-shared/base/words';
import { closed } from '../../../../src-shared/sports/wording/phrases';
import { chainsOf, lastScore, rollsLeft, rollsToCome } from '../periods/announcer';
import type { Announcement, NotedRoll, ShownTurn } from '../periods/shown-turn';

export interface Drive {
  readonly call: Announcement;
  /** One for each roll from scrimmage, with its kick counted in, and then those to come. */
  readonly rolls: readonly NotedRoll[];
  /** How many of those fit. */
  readonly room: number;
  /** Where the ball lies, in yards from the side's own goal line. */
  readonly yards: number;
  /** Whether the ball has been kicked wide of the posts. */
  readonly wide: boolean;
}

const YARDS = { kickOff: 10, stopped: 20, inRange: 82, endZone: 105, kicked: 110 };
const DICE_IN_STRIP = 20;
const INITIALS = new Map([
  ['Touchdown', 'TD'],
  ['Field-goal try', 'FG'],
]);

export function driveOf(turn: ShownTurn): Drive {
  const room = Math.ceil(DICE_IN_STRIP / Math.max(turn.positions[0]?.wanted ?? 0, 2));
  const played = noted(turn);
  // When not all the rolls fit, the empty places are dropped before the rolls already made.
  const rolls = [...played, ...rollsToCome(turn)].slice(0, Math.max(room, played.length));
  return { ...latest(turn), rolls, room };
}

type BallPosition = Omit<Drive, 'rolls' | 'room'>;

function said(text: string, detail: string, yards: number, loud = false): BallPosition {
  return { call: { text, detail, loud }, yards, wide: false };
}

/** Any roll that a row calls is shown as a kick. */
function latest(turn: ShownTurn): BallPosition {
  const { inProgress } = turn;
  const left = inProgress
    ? `${counted(rollsLeft(inProgress) ?? 0, 'roll')} to go`
    : 'End of the turn';
  const now = turn.positions.at(-1);
  if (!now?.earlier) return said('Kick-off', left, YARDS.kickOff);
  const good = lastScore(turn) > 0;
  const name = now.row?.name ?? 'No score';
  if (!now.earlier.called) {
    if (!good)
      return now.called
        ? said(name, 'Now for the kick', YARDS.inRange)
        : said(name, left, YARDS.stopped);
    const next = now.called ? `Now for the ${now.roll.name.toLowerCase()}` : left;
    return said(closed(name, '!'), next, YARDS.endZone, true);
  }
  const kick = now.earlier.roll.name;
  const text = name === kick || name === 'Missed' ? `${kick} ${good ? 'is good' : 'missed'}` : name;
  return { ...said(text, left, YARDS.kicked, good), wide: !good };
}

function noted(turn: ShownTurn): NotedRoll[] {
  return chainsOf(turn).map(({ faces, points, row }, index, all) => {
    const kind = INITIALS.get(row ?? '') ?? '';
    const kicking = index === all.length - 1 && turn.inProgress?.called;
    return {
      faces,
      mark: points > 0 ? `${kind} ${points}`.trim() : kicking ? `${kind}?` : '0',
      scored: points > 0,
    };
  });
}
