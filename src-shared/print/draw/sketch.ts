import { heightOf, LEADING, type Typesetter } from '../type/typesetter';
import type { Pen, TextStyle } from './ink';

export type PagePoint = readonly [x: number, y: number];

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Paint {
  readonly fill?: string;
  readonly pen?: Pen;
}

/** One line of text. `x` is its left end and `y` its baseline. */
export interface TextMark {
  readonly kind: 'text';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly text: string;
  readonly style: TextStyle;
  /** The page that a click on it goes to. */
  readonly link?: number;
}

export type ShapeMark = Paint &
  (
    | { readonly kind: 'path'; readonly points: readonly PagePoint[] }
    | ({ readonly kind: 'box'; readonly radius: number } & Rect)
  );

export type SketchMark = TextMark | ShapeMark;

/** How far above its baseline the middle of a line of capitals lies, in ems. */
const MIDDLE = 0.33;

/** A drawing in points, from its own top left. Fills go down first, then strokes, then text. */
export class Sketch {
  readonly marks: SketchMark[] = [];

  constructor(
    readonly type: Typesetter,
    readonly width: number,
    public height = 0,
  ) {}

  measure(text: string, style: TextStyle): number {
    return this.type.width(text, style.role, style.size);
  }

  /** One line, centred on `middle` from top to bottom. Returns its width. */
  text(text: string, x: number, middle: number, style: TextStyle, link?: number): number {
    if (text === '') return 0;
    const width = this.measure(text, style);
    const shift = { left: 0, centre: width / 2, right: width }[style.align ?? 'left'];
    const y = middle + style.size * MIDDLE;
    this.marks.push({ kind: 'text', x: x - shift, y, width, text, style, link });
    return width;
  }

  /** Shrinks and wraps the text until all of it is inside the box. Returns the width taken. */
  fit(text: string, box: Rect, style: TextStyle, anchor: 'middle' | 'bottom' = 'middle'): number {
    const fit = this.type.fit(text, style.role, style.size, box.width, box.height);
    const spare = box.height - heightOf(fit);
    const top = box.y + (anchor === 'middle' ? spare / 2 : spare) + fit.size / 2;
    const x = anchorOf(box.x, box.width, style);
    const sized = { ...style, size: fit.size };
    const widths = fit.lines.map((line, i) =>
      this.text(line, x, top + i * fit.size * LEADING, sized),
    );
    return Math.max(...widths);
  }

  /** Wrapped text from `top` down. Returns where it ends. */
  paragraph(text: string, x: number, top: number, width: number, style: TextStyle): number {
    const lines = this.type.wrap(text, style.role, style.size, width);
    const step = style.size * (LEADING + 0.06);
    const anchor = anchorOf(x, width, style);
    lines.forEach((line, i) => this.text(line, anchor, top + (i + 0.5) * step, style));
    return top + lines.length * step;
  }

  path(points: readonly PagePoint[], paint: Paint): void {
    this.marks.push({ kind: 'path', points, ...paint });
  }

  line(x1: number, y1: number, x2: number, y2: number, pen: Pen): void {
    this.path(
      [
        [x1, y1],
        [x2, y2],
      ],
      { pen },
    );
  }

  /** A line across the whole width. */
  rule(y: number, pen: Pen): void {
    this.line(0, y, this.width, y, pen);
  }

  box({ x, y, width, height }: Rect, paint: Paint, radius = 0): void {
    this.marks.push({ kind: 'box', x, y, width, height, radius, ...paint });
  }

  /** Marks an area, such as a bracket's card, that a poster must not be cut through. */
  keepWhole(area: Rect): void {
    this.box(area, {});
  }

  /** A dot is drawn as a very short line with round ends, which takes fewer bytes than a circle. */
  dot(x: number, y: number, diameter: number, colour: string): void {
    this.line(x, y, x + 0.02, y, { width: diameter, colour });
  }

  place(other: Sketch, x: number, y: number): void {
    for (const mark of other.marks) this.marks.push(moved(mark, x, y));
  }

  /** Adds a sketch below what is there. */
  append(other: Sketch, gap = 0): void {
    this.place(other, 0, this.height + gap);
    this.height += gap + other.height;
  }
}

export function heightOfAll(blocks: readonly Sketch[]): number {
  return blocks.reduce((sum, block) => sum + block.height, 0);
}

export function moved(mark: SketchMark, dx: number, dy: number): SketchMark {
  if (mark.kind !== 'path') return { ...mark, x: mark.x + dx, y: mark.y + dy };
  return { ...mark, points: mark.points.map(([x, y]) => [x + dx, y + dy]) };
}

function anchorOf(x: number, width: number, style: TextStyle): number {
  return x + { left: 0, centre: width / 2, right: width }[style.align ?? 'left'];
}
