import { at } from '../../base/arrays';
import type { Fixture } from '../../tournament/view/fixture';
import { drawStar } from '../draw/emblems';
import { INK, PENS, STYLES } from '../draw/ink';
import type { Rect, Sketch } from '../draw/sketch';
import { detailOf, drawCard, headOf, type CardContext } from './card';
import { drawFavourites, type Favourite } from './favourites';
import { columnsOf, feedersOf, nodesOf, type BracketNode, type BracketPart } from './parts';

/** What is written above a part's last match. */
export type PartHeading =
  | { readonly champion: string; readonly favourites: readonly Favourite[] }
  | { readonly onward: string }
  | null;

/** In points, for a page. A poster multiplies them by its scale. */
const SIZES = { card: 44, widest: 190, narrow: 105, head: 17 };
/** Between columns. Only two wings are too crowded for the wider gap. */
export const GAPS = { usual: 15, mirrored: 10 };
/** The least room between two cards of a column. */
const CLEAR = 5;
/**
 * To save width, a card may be tucked between the two that feed it. It is then offset from them by
 * this share of its width.
 */
const TUCK = 0.42;
const CAPTION_ROWS = 0.5;

interface PrintedWing {
  /** The middle of each node, in rows. */
  readonly rows: ReadonlyMap<BracketNode, number>;
  readonly captions: readonly { readonly text: string; readonly row: number }[];
  readonly height: number;
}

function wingOf(root: BracketNode, captioned: boolean): PrintedWing {
  const rows = new Map<BracketNode, number>();
  const captions: { text: string; row: number }[] = [];
  let height = 0;
  for (const node of nodesOf(root)) {
    const above = feedersOf(node).map((feeder) => rows.get(feeder) ?? 0);
    const { kind, name } = node.fixture.section;
    if (above.length === 0 && captioned && kind === 'region' && captions.at(-1)?.text !== name) {
      captions.push({ text: name, row: height });
      height += CAPTION_ROWS;
    }
    rows.set(
      node,
      above.length > 0 ? (at(above, 0) + at(above, above.length - 1)) / 2 : height++ + 0.5,
    );
  }
  return { rows, captions, height };
}

/** One part of a bracket, fitted to an area of a sketch. */
export class TreeDrawing {
  private readonly wings: PrintedWing[];
  private readonly columns: number[];
  /** How far in from the outer edge each column starts. */
  private readonly insets: number[] = [0];
  private readonly frames = new Map<BracketNode, Rect>();
  private readonly card: { width: number; height: number };
  private readonly pitch: number;
  private readonly tucked: boolean;

  constructor(
    private readonly sketch: Sketch,
    private readonly part: BracketPart,
    private readonly area: Rect,
    private readonly context: CardContext,
    private readonly scale: number,
  ) {
    const { root, mirrored } = part;
    const captioned = root.fixture.section.kind !== 'region';
    this.wings = (mirrored ? feedersOf(root) : [root]).map((wing) => wingOf(wing, captioned));
    const nodes = this.wings.flatMap(({ rows }) => [...rows.keys()]);
    this.columns = columnsOf(nodes);
    const tallest = Math.max(...this.wings.map(({ height }) => height));
    this.pitch = Math.min((area.height - SIZES.head * scale) / tallest, SIZES.card * scale * 2.6);

    const gap = GAPS[mirrored ? 'mirrored' : 'usual'] * scale;
    const widthWith = (tucks: readonly boolean[]): number => {
      const whole = tucks.filter((tuck) => !tuck).length;
      const cards = 1 + whole + (tucks.length - whole) * TUCK;
      return mirrored
        ? (area.width - 2 * (whole + 1) * gap) / (2 * cards + 1)
        : (area.width - whole * gap) / cards;
    };
    const later = this.columns.slice(1);
    this.tucked = scale === 1 && widthWith(later.map(() => false)) < SIZES.narrow;
    const tucks = later.map((column) => this.tucked && this.canTuck(column));
    const width = Math.min(SIZES.widest * scale, widthWith(tucks));

    const step = width + gap + (mirrored ? 0 : Math.min(gap * 12, widthWith(tucks) - width));
    for (const tuck of tucks)
      this.insets.push((this.insets.at(-1) ?? 0) + (tuck ? width * TUCK : step));
    if (!mirrored) {
      const used = (this.insets.at(-1) ?? 0) + width;
      this.area = { ...area, x: area.x + (area.width - used) / 2, width: used };
    }
    const clear = this.pitch > 36 * scale ? 11 * scale : CLEAR * scale;
    this.card = { width, height: Math.min(SIZES.card * scale, width * 0.36, this.pitch - clear) };
  }

  draw(ending: PartHeading): void {
    const { area, card, part } = this;
    const top = area.y + SIZES.head * this.scale;
    const middle = (top + area.y + area.height) / 2;
    this.wings.forEach((wing, side) => {
      const yOf = (row: number): number => middle + (row - wing.height / 2) * this.pitch;
      for (const [node, row] of wing.rows) {
        const inset = at(this.insets, this.columns.indexOf(node.column));
        this.frames.set(node, {
          ...this.across(side, inset, card.width),
          y: yOf(row) - card.height / 2,
          height: card.height,
        });
      }
      for (const { text, row } of wing.captions) {
        const height = Math.min(this.pitch * CAPTION_ROWS - 1, 18 * this.scale);
        const y = yOf(row + CAPTION_ROWS + 0.5) - card.height / 2 - height - 1;
        const style = { role: 'heading', size: 11 * this.scale, colour: INK.accent } as const;
        this.sketch.fit(
          text,
          { ...this.across(side, 0, card.width * 1.3), y, height },
          { ...style, align: side ? 'right' : 'left' },
        );
      }
      this.drawHeads(wing, side);
    });
    if (part.mirrored) {
      const x = area.x + (area.width - card.width) / 2;
      const levels = feedersOf(part.root).map((feeder) => this.frames.get(feeder)?.y ?? middle);
      this.frames.set(part.root, { ...card, x, y: (at(levels, 0) + at(levels, 1)) / 2 });
      this.drawHead(part.root.fixture, { x, width: card.width });
    }
    for (const [node, frame] of this.frames) this.drawNode(node, frame);
    const last = this.frames.get(part.root);
    if (!last) return;
    this.drawEnding(ending, last, top);
    this.drawAsides(last);
  }

  /**
   * Whether every card of a column has room between its feeders. The last column is never tucked,
   * because the champion's name goes above it.
   */
  private canTuck(column: number): boolean {
    if (column === this.part.root.column) return false;
    return this.wings.every(({ rows }) =>
      [...rows].every(([node, row]) => {
        if (node.column !== column) return true;
        return node.feeders.every(
          (feeder) => feeder && Math.abs((rows.get(feeder) ?? 0) - row) > 0.99,
        );
      }),
    );
  }

  private across(side: number, inset: number, width: number): { x: number; width: number } {
    const { area } = this;
    return { x: side === 0 ? area.x + inset : area.x + area.width - inset - width, width };
  }

  private drawHeads(wing: PrintedWing, side: number): void {
    const nodes = [...wing.rows.keys()];
    let free = 0;
    this.columns.forEach((column, i) => {
      const end = at(this.insets, i) + this.card.width;
      const start = Math.max(free, at(this.insets, i));
      const fixture = nodes.find((node) => node.column === column)?.fixture;
      if (fixture) this.drawHead(fixture, this.across(side, start, end - start));
      free = end + 5;
    });
  }

  private drawHead(fixture: Fixture, { x, width }: { x: number; width: number }): void {
    const [y, height] = [this.area.y - 5, 11 * this.scale + 5];
    const style = { ...STYLES.label, size: 9 * this.scale, align: 'centre' } as const;
    this.sketch.fit(headOf(this.context.shown(fixture)), { x, y, width, height }, style, 'bottom');
    this.sketch.line(x, y + height + 1, x + width, y + height + 1, PENS.hair);
  }

  private drawNode(node: BracketNode, frame: Rect): void {
    drawCard(this.sketch, node, frame, this.context);
    for (const feeder of feedersOf(node)) {
      const from = this.frames.get(feeder);
      if (from) this.connect(from, frame);
    }
    const size = 7.5 * this.scale;
    if (this.tucked || this.pitch - this.card.height < size + 3) return;
    const below = { ...frame, y: frame.y + frame.height + 1.5, height: size };
    this.sketch.fit(detailOf(this.context.shown(node.fixture)), below, {
      ...STYLES.note,
      size,
      align: 'right',
    });
  }

  private connect(from: Rect, to: Rect): void {
    const way = from.x < to.x ? 1 : -1;
    const [y1, y2] = [from.y + from.height / 2, to.y + to.height / 2];
    const x1 = way > 0 ? from.x + from.width : from.x;
    const x2 = way > 0 ? to.x : to.x + to.width;
    const room = (x2 - x1) * way;
    const pen = PENS.fine;
    if (room > 0) {
      const turn = x2 - way * Math.min(room / 2, 20 * this.scale);
      return this.sketch.path(
        [
          [x1, y1],
          [turn, y1],
          [turn, y2],
          [x2, y2],
        ],
        { pen },
      );
    }
    const turn = x1 + way * GAPS.mirrored * 0.6;
    this.sketch.path(
      [
        [x1, y1],
        [turn, y1],
        [turn, y1 < y2 ? to.y : to.y + to.height],
      ],
      { pen },
    );
  }

  private drawEnding(ending: PartHeading, last: Rect, top: number): void {
    if (!ending) return;
    const { sketch, scale } = this;
    const centre = last.x + last.width / 2;
    if ('onward' in ending) {
      const name = { ...last, y: top + 8, height: Math.min(64, last.y - top - 44) };
      sketch.fit(this.part.name, name, { role: 'heading', size: 17, align: 'centre' });
      const box = { ...last, y: last.y - 32, height: 27 };
      sketch.fit(ending.onward, box, { ...STYLES.kicker, size: 9.5, align: 'centre' }, 'bottom');
      return;
    }
    const height = Math.min(86 * scale, last.y - top - 6);
    const [y, unit] = [last.y - height - 6, height / 86];
    const above = { ...last, y: top + 14 * scale, height: y - top - 26 * scale };
    drawFavourites(sketch, ending.favourites, above, scale);
    sketch.keepWhole({ ...last, y, height });
    drawStar(sketch, centre, y + 11 * unit, 10 * unit);
    sketch.text('CHAMPION', centre, y + 30 * unit, {
      ...STYLES.kicker,
      size: 11 * unit,
      align: 'centre',
    });
    const name = { ...last, y: y + 38 * unit, height: 36 * unit };
    sketch.fit(ending.champion, name, { role: 'heading', size: 17 * unit, align: 'centre' });
    sketch.line(last.x, y + 77 * unit, last.x + last.width, y + 77 * unit, PENS.accent);
  }

  /** Draws the asides below the last fixture, where the column is empty. They shrink to fit. */
  private drawAsides(last: Rect): void {
    const { asides } = this.part;
    const caption = 13 * this.scale;
    const clear = Math.min(11 * this.scale, this.pitch - last.height);
    let y = last.y + last.height + clear;
    const room = this.area.y + this.area.height - y - asides.length * caption;
    const count = asides.flat().length;
    const step = Math.min(last.height + clear, room / count);
    const spare = (room - count * step) / asides.length;
    for (const nodes of asides) {
      y += Math.min(spare, (nodes.length > 1 ? 200 : 18) * this.scale);
      const style = { ...STYLES.label, size: 9 * this.scale, align: 'centre' } as const;
      const head = headOf(this.context.shown(at(nodes, 0).fixture));
      this.sketch.fit(head, { ...last, y, height: caption - 2 }, style);
      y += caption;
      for (const node of nodes) {
        this.drawNode(node, { ...last, y, height: step - clear });
        y += step;
      }
    }
  }
}
