import { INK, type Pen } from './ink';
import type { SketchMark, ShapeMark } from './sketch';

/** Shapes as an SVG path, with either a fill or a pen. Lines have round ends and corners. */
export interface PaintedPath {
  readonly d: string;
  readonly fill?: string;
  readonly pen?: Pen;
}

/** The shapes of a page in the order of painting: one path for each fill, then one for each pen. */
export function pathsOf(marks: readonly SketchMark[]): PaintedPath[] {
  const fills = new Map<string, string[]>([[INK.tint, []]]);
  const strokes = new Map<string, { pen: Pen; parts: string[] }>();
  for (const shape of marks) {
    if (shape.kind === 'text') continue;
    const outline = outlineOf(shape);
    const { fill, pen } = shape;
    if (fill) {
      if (!fills.has(fill)) fills.set(fill, []);
      fills.get(fill)?.push(outline);
    }
    if (pen) {
      const key = `${pen.width} ${pen.colour} ${pen.dash}`;
      if (!strokes.has(key)) strokes.set(key, { pen, parts: [] });
      strokes.get(key)?.parts.push(outline);
    }
  }
  const filled = [...fills].map(([fill, parts]) => ({ d: parts.join(''), fill }));
  const stroked = [...strokes.values()].map(({ pen, parts }) => ({ d: parts.join(''), pen }));
  return [...filled, ...stroked].filter(({ d }) => d !== '');
}

function outlineOf(shape: ShapeMark): string {
  const to = (x: number, y: number): string =>
    `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;
  if (shape.kind === 'path') return `M${shape.points.map(([x, y]) => to(x, y)).join('L')}`;
  const { x: left, y: top, radius: r } = shape;
  const [right, bottom] = [left + shape.width, top + shape.height];
  if (r === 0)
    return `M${to(left, top)}L${to(right, top)}L${to(right, bottom)}L${to(left, bottom)}Z`;
  // Control points this far from the corner make a cubic curve a quarter of a circle.
  const h = r * 0.448;
  return (
    `M${to(left + r, top)}L${to(right - r, top)}` +
    `C${to(right - h, top)} ${to(right, top + h)} ${to(right, top + r)}L${to(right, bottom - r)}` +
    `C${to(right, bottom - h)} ${to(right - h, bottom)} ${to(right - r, bottom)}` +
    `L${to(left + r, bottom)}C${to(left + h, bottom)} ${to(left, bottom - h)} ${to(left, bottom - r)}` +
    `L${to(left, top + r)}C${to(left, top + h)} ${to(left + h, top)} ${to(left + r, top)}Z`
  );
}
