import { PIPS } from '../../dice/pips';
import type { DrawnDie } from '../../sports/core/paper';
import { INK, PENS, STYLES } from './ink';
import type { Sketch } from './sketch';

/**
 * A marked die has a heavy rim and a tint; a dropped one is faint and struck through. A coloured
 * one is dark with white pips, and sits inside its rim if it is marked.
 */
function drawDie(sketch: Sketch, die: DrawnDie, x: number, y: number, size: number): void {
  const colour = { plain: INK.black, marked: INK.accent, dropped: INK.rule }[die.look];
  const marked = die.look === 'marked';
  const pen = { width: size * (marked ? 0.085 : 0.04), colour };
  const inset = pen.width / 2;
  const face = { x: x + inset, y: y + inset, width: size - pen.width, height: size - pen.width };
  sketch.box(face, { pen, fill: marked && !die.coloured ? INK.tint : undefined }, size * 0.2);
  let pip: string = die.look === 'dropped' ? INK.rule : INK.black;
  const within = die.coloured && marked ? size * 0.15 : 0;
  const side = size - 2 * within;
  if (die.coloured) {
    const fill = die.look === 'dropped' ? INK.rule : INK.die;
    sketch.box({ x: x + within, y: y + within, width: side, height: side }, { fill }, side * 0.2);
    pip = INK.white;
  }
  // The pips are moved slightly towards the centre, to keep clear of a heavy rim.
  const place = (share: number): number => within + side * (0.5 + (share - 0.5) * 0.92);
  for (const [across, down] of PIPS[die.face] ?? []) {
    sketch.dot(x + place(across), y + place(down), side * 0.18, pip);
  }
  if (die.look === 'dropped') sketch.line(x, y, x + size, y + size, PENS.fine);
}

export function diceWidth(count: number, size: number): number {
  return count * size * 1.16;
}

/** A row of dice, centred on `middle` from top to bottom. */
export function drawDice(
  sketch: Sketch,
  dice: readonly DrawnDie[],
  x: number,
  middle: number,
  size: number,
): void {
  dice.forEach((die, i) => drawDie(sketch, die, x + diceWidth(i, size), middle - size / 2, size));
}

/** Two sixes, centred on `x`. */
export function drawBoxcars(sketch: Sketch, x: number, middle: number, size: number): void {
  const six = { face: 6, look: 'plain' } as const;
  drawDice(sketch, [six, six], x - size * 1.08, middle, size);
}

/** A word in a rounded frame, ending at `right`. Returns its width. */
export function drawBadge(sketch: Sketch, word: string, right: number, middle: number): number {
  const style = { ...STYLES.kicker, size: 8, align: 'centre' } as const;
  const width = sketch.measure(word.toUpperCase(), style) + 9;
  const pen = { width: 0.7, colour: INK.accent };
  sketch.box({ x: right - width, y: middle - 5.5, width, height: 11 }, { pen }, 3);
  sketch.text(word.toUpperCase(), right - width / 2, middle, style);
  return width;
}

/** The scorer's mark for the winner: a small arrowhead, pointing right. */
export function drawPointer(sketch: Sketch, x: number, middle: number, size: number): void {
  sketch.path(
    [
      [x, middle - size / 2],
      [x + size * 0.8, middle],
      [x, middle + size / 2],
    ],
    { fill: INK.accent },
  );
}

export function drawStar(sketch: Sketch, x: number, y: number, radius: number): void {
  const points = Array.from({ length: 10 }, (_, i) => {
    const reach = i % 2 === 0 ? radius : radius * 0.42;
    const angle = (i * Math.PI) / 5;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)] as const;
  });
  sketch.path(points, { fill: INK.accent });
}
