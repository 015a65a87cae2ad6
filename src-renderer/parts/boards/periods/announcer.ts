import { at } from '../../../../src-shared/base/arrays';
import { counted, some } from '../../../../src-shared/base/words';
import type { DrawnDie } from '../../../../src-shared/sports/core/paper';
import type {
  GameDefinition,
  Ground,
} from '../../../../src-shared/sports/definition/game-definition';
import { explainRoll } from '../../../../src-shared/sports/turn/explain';
import type { GameTurn } from '../../../../src-shared/sports/turn/turn';
import { closed, DICE, pointNoun } from '../../../../src-shared/sports/wording/phrases';
import { plannedRolls, rollsMade } from '../../../../src-shared/sports/wording/turn-words';
import type { Announcement, NotedRoll, ShownTurn } from './shown-turn';

// What the general board shows of a turn, whatever the game.

export interface TableDie extends Partial<Omit<DrawnDie, 'face'>> {
  /** Null for a place that is still to be filled. */
  readonly face: number | null;
  /** It was in the latest throw, and did not wait from an earlier one. */
  readonly thrown: boolean;
}

/** The latest throw, after any dice that waited for it. Before the first, its empty places. */
export function diceOnTable({ rolls, positions }: ShownTurn): TableDie[] {
  const [last, before] = [rolls.at(-1), positions.at(-2)];
  if (!last || !before) {
    const { wanted = 0, coloured = 0 } = positions[0] ?? {};
    return Array.from({ length: wanted }, (_, place) => ({
      face: null,
      thrown: false,
      ...(place < coloured && { coloured: true }),
    }));
  }
  const { held } = explainRoll(
    before,
    last.dice.map(({ face }) => face),
  );
  const stood = (rolls.at(-2)?.dice ?? []).filter(({ look }) => look !== 'dropped');
  const waited =
    held.length > 0 || !before.rerolling
      ? held.map(({ face, dropped }): DrawnDie => ({ face, look: dropped ? 'dropped' : 'plain' }))
      : stood;
  return [
    ...waited.map((die) => ({ ...die, thrown: false })),
    ...last.dice.map((die) => ({ ...die, thrown: true })),
  ];
}

const OPENINGS: Readonly<Record<Ground, string>> = {
  table: 'Ready to roll',
  court: 'Tip-off',
  gridiron: 'Kick-off',
  diamond: 'Play ball',
  pitch: 'Kick-off',
  oval: 'Play',
  links: 'On the tee',
  rink: 'Face-off',
};

/** What a roll scored, with the re-roll that it may have had. */
export function lastScore({ positions }: ShownTurn): number {
  const before = positions.at(positions.at(-2)?.rerolling ? -3 : -2);
  return before ? at(positions, positions.length - 1).points - before.points : 0;
}

export function rollsLeft(turn: GameTurn): number | null {
  const rolls = plannedRolls(turn.plan);
  return rolls === null ? null : rolls - rollsMade(turn);
}

function outlook({ inProgress, positions }: ShownTurn): string {
  if (!inProgress) return positions.length > 2 ? 'End of the turn' : '';
  if (inProgress.called) return `Now for “${inProgress.roll.name}”`;
  const left = plannedRolls(inProgress.plan) === 1 ? null : rollsLeft(inProgress);
  return left === null ? '' : `${counted(left, 'roll')} to go`;
}

export function announcementOf(game: GameDefinition, turn: ShownTurn): Announcement {
  const now = turn.positions.at(-1);
  if (!now?.earlier) return { text: OPENINGS[game.ground], detail: outlook(turn), loud: false };
  if (now.rerolling) return { text: `Re-roll ${some(now.wanted, DICE)}`, detail: '', loud: false };
  const scored = lastScore(turn);
  const noun = pointNoun(game);
  const loud = scored > 0 && game.wins === 'high';
  const points = scored > 0 ? some(scored, noun) : '';
  // A goal is a call by itself, but a point is not.
  const plain = scored === 1 && loud && noun.one !== 'point' ? noun.one : points || 'No score';
  const text = now.row?.name ?? plain;
  const detail = [now.row ? points : '', outlook(turn)].filter(Boolean).join(' · ');
  const cheered = loud && game.rolls[now.earlier.roll.index]?.read.kind !== 'sum';
  return { text: cheered ? closed(text, '!') : text, detail, loud };
}

/** One of a turn's own rolls, with its re-roll and the rolls that it called. */
export interface RollChain {
  readonly faces: readonly number[];
  readonly points: number;
  /** The name of the row that its own dice came up on. */
  readonly row: string | null;
}

export function chainsOf({ rolls, positions }: ShownTurn): RollChain[] {
  const chains: RollChain[] = [];
  rolls.forEach(({ dice }, index) => {
    const [before, after] = [at(positions, index), at(positions, index + 1)];
    const faces = dice.map(({ face }) => face);
    const chain = before.called || before.rerolling ? chains.pop() : undefined;
    chains.push({
      faces: chain?.faces ?? faces,
      points: (chain?.points ?? 0) + after.points - before.points,
      row: chain?.row ?? after.row?.name ?? null,
    });
  });
  return chains;
}

/** Empty places for the rolls that a turn has still to make. */
export function rollsToCome({ inProgress }: ShownTurn): NotedRoll[] {
  if (!inProgress || inProgress.position.place.closing) return [];
  const { plan, part, made, rerolling, called } = inProgress;
  return plan.parts
    .flatMap(({ roll, times }, index) => {
      const left = index < part ? 0 : (times ?? 0) - (index === part ? made : 0);
      const faces = Array<null>(at(plan.rolls, roll).dice).fill(null);
      return Array.from({ length: left }, () => ({ faces, mark: '·', scored: false }));
    })
    .slice(rerolling && !called ? 1 : 0);
}

const STRIP = { width: 31, die: 1.27, padding: 0.65, mostDice: 5 };

/** A turn's rolls for the strip under the dice, and how many of them fit. Null for a single roll. */
export function stripOf(
  game: GameDefinition,
  turn: ShownTurn,
): { rolls: NotedRoll[]; room: number } | null {
  const [first] = turn.positions;
  if (!first || plannedRolls(first.plan) === 1) return null;
  const played = chainsOf(turn).map(({ faces, points }) => ({
    faces,
    mark: String(points),
    scored: points > 0 && game.wins === 'high',
  }));
  const all = [...played, ...rollsToCome(turn)].map((roll) =>
    roll.faces.length > STRIP.mostDice ? { ...roll, faces: [] } : roll,
  );
  const widest = Math.max(1.2, ...all.map(({ faces }) => faces.length));
  const room = Math.floor(STRIP.width / (widest * STRIP.die + STRIP.padding)) - 1;
  // When not all the rolls fit, the empty places are dropped before the rolls already made.
  return { rolls: all.slice(0, Math.max(room, played.length)), room };
}
