import { SIDES, type PerSide, type Side } from '../../base/side';
import { isolated } from '../../base/text-direction';
import { counted } from '../../base/words';
import type { PeriodBox, RollLine } from '../../sports/core/paper';
import { diceWidth, drawDice } from '../draw/emblems';
import { INK, PENS, STYLES } from '../draw/ink';
import { Sketch } from '../draw/sketch';
import { drawTag, widthOfTags } from './tags';

const GAP = 9;
const PAD = 6;
const HEAD = 15;
/** A box cannot be split, so both its turns must fit on one page. */
const TALLEST_TURN = 290;
const SMALLEST_DIE = 5;
/** With more rolls than this in a turn, they run on without their labels. */
const MOST_LABELLED = { short: 32, long: 12 };

/** A box for each period, with Home above the Visitors. Each block is one row of boxes. */
export function periodBlocks(
  like: Sketch,
  periods: readonly PeriodBox[],
  tags: PerSide<string>,
  die: number,
): Sketch[] {
  const rolls = periods.flatMap(({ sides }) => SIDES.flatMap((side) => sides[side].rolls));
  const across = boxesAcross(periods);
  const points = periods.flatMap(({ sides }) => SIDES.map((side) => sides[side].points ?? 0));
  const digits = String(Math.max(...points)).length;
  const width = (like.width - GAP * (across - 1)) / across;
  const forDice =
    width - 2 * PAD - Math.max(27, die * Math.max(1.7, 0.75 * digits), widthOfTags(like, tags) + 2);
  const blocks: Sketch[] = [];
  for (let from = 0; from < periods.length; from += across) {
    const turns = periods.slice(from, from + across).map((period) => {
      const sides = SIDES.map((side) => turnSketch(like, period, side, forDice, die, rolls));
      return { period, sides };
    });
    const heights = SIDES.map((_, i) =>
      Math.max(...turns.map(({ sides }) => sides[i]?.height ?? 0)),
    );
    const height = heights.reduce((sum, each) => sum + each, HEAD);
    const block = new Sketch(like.type, like.width, GAP + height);
    turns.forEach(({ period, sides }, column) => {
      const x = column * (width + GAP);
      block.box({ x, y: GAP, width, height }, { pen: PENS.fine }, 3);
      drawHead(block, period, tags, x, width);
      let y = GAP + HEAD;
      SIDES.forEach((side, i) => {
        const [turn, tall = 0] = [sides[i], heights[i]];
        block.line(x, y, x + width, y, PENS.hair);
        if (turn) block.place(turn, x, y);
        const points = String(period.sides[side].points ?? '–');
        const style = { role: 'figures', size: die * 1.5, align: 'right' } as const;
        const [right, middle] = [x + width - PAD, y + tall / 2];
        drawTag(block, tags[side], right, middle - style.size / 2);
        block.text(points, right, middle + 4, style);
        y += tall;
      });
    });
    blocks.push(block);
  }
  return blocks;
}

/** Small boxes go three abreast, and the only one of a match takes the page's width. */
function boxesAcross(periods: readonly PeriodBox[]): number {
  if (periods.length <= 2) return periods.length;
  const turns = periods.flatMap(({ sides }) => SIDES.map((side) => sides[side].rolls));
  const narrow = turns.flat().every(({ dice }) => dice.length <= 3);
  const short = turns.every(
    (rolls) => rolls.length <= 3 || rolls.every(({ label }) => label === ''),
  );
  return narrow && short && periods.length !== 4 ? 3 : 2;
}

function drawHead(
  block: Sketch,
  period: PeriodBox,
  tags: PerSide<string>,
  x: number,
  width: number,
): void {
  const middle = GAP + HEAD / 2;
  const colour = period.overtime ? INK.accent : INK.black;
  const label = block.text(period.label, x + PAD, middle, { ...STYLES.subheading, colour });
  const { home, visitor } = period.sides;
  if (home.points !== null && visitor.points !== null) {
    block.text(`${home.points}–${visitor.points}`, x + PAD + label + 7, middle, STYLES.body);
  }
  // A period not yet played names no starter, because that may depend on the score.
  if (home.points === null && visitor.points === null) return;
  const first = `${isolated(tags[period.first])} first`;
  block.text(first, x + width - PAD, middle, { ...STYLES.note, size: 7.5, align: 'right' });
}

function turnSketch(
  like: Sketch,
  period: PeriodBox,
  side: Side,
  width: number,
  die: number,
  all: readonly RollLine[],
): Sketch {
  const turn = new Sketch(like.type, width);
  const { rolls, points } = period.sides[side];
  const drawn = rolls.length > 0 ? fittedRolls(turn, rolls, die, all) : null;
  const lines = drawn ?? new Sketch(like.type, width);
  const instead =
    rolls.length > 0 ? `${counted(rolls.length, 'roll')}: too many to draw` : 'Total only';
  if (!drawn)
    lines.height = lines.paragraph(points === null ? '' : instead, 0, 0, width, STYLES.note);
  turn.height = Math.max(lines.height + die * 0.6, die * 1.5 + 13);
  turn.place(lines, PAD, (turn.height - lines.height) / 2);
  return turn;
}

/** A turn's rolls, with dice as large as leave it short enough. Null if none do. */
function fittedRolls(
  like: Sketch,
  rolls: readonly RollLine[],
  most: number,
  all: readonly RollLine[],
): Sketch | null {
  const bare =
    rolls.length > MOST_LABELLED[all.every(({ dice }) => dice.length <= 2) ? 'short' : 'long']
      ? rolls.map((roll) => ({ ...roll, label: '' }))
      : null;
  for (let die = most; die >= SMALLEST_DIE; die *= 0.8) {
    const lines = new Sketch(like.type, like.width);
    drawTurn(lines, bare ?? rolls, die, bare ?? all);
    if (lines.height <= TALLEST_TURN) return lines;
  }
  return null;
}

/** Many short labelled rolls are set in two columns. */
function drawTurn(
  lines: Sketch,
  rolls: readonly RollLine[],
  die: number,
  all: readonly RollLine[],
): void {
  const short = all.every(({ label, dice }) => label !== '' && dice.length <= 2);
  if (!short || lines.width < 190) return drawRolls(lines, rolls, die, all);
  const deep = Math.ceil(rolls.length / 2);
  [rolls.slice(0, deep), rolls.slice(deep)].forEach((some, i) => {
    const column = new Sketch(lines.type, lines.width / 2 - 2);
    drawRolls(column, some, Math.min(die, 13), all);
    lines.place(column, (i * lines.width) / 2, 0);
    lines.height = Math.max(lines.height, column.height);
  });
}

/**
 * Labelled rolls each take a line, lined up with all those `among`; rolls without labels follow
 * one another like words.
 */
export function drawRolls(
  sketch: Sketch,
  rolls: readonly RollLine[],
  most: number,
  among: readonly RollLine[] = rolls,
): void {
  const note = { ...STYLES.note, size: Math.min(9, most * 0.62) };
  const noteWidth = ({ note: text }: RollLine): number =>
    text ? sketch.measure(text, note) + 3 : 0;
  const labels = Math.max(...among.map(({ label }) => sketch.measure(label, note)));
  const indent = labels > 0 ? labels + 5 : 0;
  const fitting = among.map(
    (roll) =>
      (sketch.width - indent - Math.min(noteWidth(roll), 50)) / diceWidth(roll.dice.length, 1),
  );
  const die = Math.min(most, ...fitting);
  const step = Math.max(die, note.size) * 1.25;
  let [x, y] = [indent, sketch.height];
  for (const roll of rolls) {
    const dice = diceWidth(roll.dice.length, die);
    const ownLine = roll.label !== '' || x + dice + noteWidth(roll) > sketch.width;
    if (x > indent && ownLine) [x, y] = [indent, y + step];
    sketch.text(roll.label, 0, y + step / 2, note);
    drawDice(sketch, roll.dice, x, y + step / 2, die);
    const box = {
      x: x + dice + 1,
      y,
      width: Math.max(10, sketch.width - x - dice - 1),
      height: step,
    };
    sketch.fit(roll.note, box, { ...note, colour: INK.black });
    x += dice + noteWidth(roll) + die * (roll.dice.length > 1 || roll.note ? 0.45 : 0);
  }
  sketch.height = y + step;
}
