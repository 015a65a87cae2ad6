import { at, sum } from '../../base/arrays';
import type { PerSide } from '../../base/side';
import type { BoxSection, RollLine } from '../../sports/core/paper';
import { diceWidth, drawDice, drawPointer } from '../draw/emblems';
import { INK, PENS } from '../draw/ink';
import { Sketch } from '../draw/sketch';
import { TAG } from './tags';

type PlayLine = Extract<BoxSection, { kind: 'plays' }>['lines'][number];
type PlayedPoint = NonNullable<PlayLine['points']>[number];

const DIE = 8;
const STEP = 11;
const LABELS = 76;
const POINT_GAP = 9;
const WORD = { role: 'text', size: 6.5, colour: INK.soft } as const;
const NOTE = { role: 'strong', size: 6.5 } as const;
const WINNER = { ...TAG.style, size: 7, colour: INK.black } as const;

export const PLAYS_KEY = 'Each point runs from its serve to an arrowhead, which shows who won it.';

/** A block for each game. Its points follow one another like sentences, with their dice drawn. */
export function playsBlocks(
  like: Sketch,
  lines: readonly PlayLine[],
  tags: PerSide<string>,
): Sketch[] {
  return lines.flatMap(({ label, points = [] }) => {
    const rows = rowsOf(like, points, tags);
    const [first] = rows;
    if (!first) return [];
    const box = { x: 0, y: 0, width: LABELS - 6, height: STEP };
    first.fit(label, box, { role: 'strong', size: 7 });
    const servers = new Set(points.map(({ server }) => server));
    const block = new Sketch(like.type, like.width, 1.5);
    block.rule(0, PENS.hair);
    const [, second = new Sketch(like.type, like.width, STEP)] = rows;
    second.fit(
      `${servers.size > 1 ? 'First serve' : 'Serve'}: ${tags[at(points, 0).server]}`,
      box,
      WORD,
    );
    block.append(first);
    block.append(second);
    (rows.length > 2 ? at(rows, rows.length - 1) : block).height += 1.5;
    return [block, ...rows.slice(2)];
  });
}

/** A point starts a new row unless all of it fits, and is split only if it is longer than a row. */
function rowsOf(like: Sketch, points: readonly PlayedPoint[], tags: PerSide<string>): Sketch[] {
  const rows: Sketch[] = [];
  let x = Infinity;
  const makeRoom = (width: number): void => {
    if (x + width <= like.width || x === LABELS) return;
    rows.push(new Sketch(like.type, like.width, STEP));
    x = LABELS;
  };
  for (const { rolls, winner } of points) {
    const pieces = rolls.map((roll) => rollPiece(like, roll));
    if (winner) pieces.push(winnerPiece(like, tags[winner]));
    makeRoom(sum(pieces.map(({ width }) => width)));
    for (const piece of pieces) {
      makeRoom(piece.width);
      at(rows, rows.length - 1).place(piece, x, 0);
      x += piece.width;
    }
    x += POINT_GAP;
  }
  return rows;
}

function rollPiece(like: Sketch, { label, dice, note }: RollLine): Sketch {
  const left = like.measure(label, WORD) + 2;
  const right = left + diceWidth(dice.length, DIE);
  const piece = new Sketch(like.type, right + (note ? like.measure(note, NOTE) + 1 : 0) + 2.5);
  piece.text(label, 0, STEP / 2, WORD);
  drawDice(piece, dice, left, STEP / 2, DIE);
  piece.text(note, right + 0.5, STEP / 2, NOTE);
  return piece;
}

function winnerPiece(like: Sketch, tag: string): Sketch {
  const piece = new Sketch(like.type, 5.5 + like.measure(tag, WINNER));
  drawPointer(piece, 0, STEP / 2, 5);
  piece.text(tag, 5.5, STEP / 2, WINNER);
  return piece;
}
