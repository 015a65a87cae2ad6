import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { PAPER_SIZES, type Page } from './draw/booklet';
import { INK, type Pen } from './draw/ink';
import type { ShapeMark, TextMark } from './draw/sketch';
import type { Paper } from './request';
import { ASCENT, type Face } from './type/fonts';
import type { Typesetter } from './type/typesetter';

export interface Definition {
  readonly document: TDocumentDefinitions;
  /** The faces that its text is set in. */
  readonly faces: ReadonlySet<Face>;
}

/** pdfmake draws a `path`, though its types leave that out. */
interface Vector {
  readonly type: 'path';
  readonly d: string;
  readonly color?: string;
  readonly lineColor?: string;
  readonly lineWidth?: number;
  readonly lineCap?: 'round';
  readonly lineJoin?: 'round';
  readonly dash?: { readonly length: number };
}

/** Every mark has its place already, so pdfmake's work on a page never depends on the others. */
export function makeDefinition(
  pages: readonly Page[],
  about: { readonly title: string; readonly paper: Paper; readonly now: number },
): Definition {
  const faces = new Set<Face>();
  const orientationOf = ({ sketch }: Page): 'landscape' | 'portrait' =>
    sketch.width > sketch.height ? 'landscape' : 'portrait';
  const content = pages.map((page, index) => {
    const { marks, type } = page.sketch;
    const shapes = marks.filter((mark) => mark.kind !== 'text');
    const texts = marks.flatMap((mark) => (mark.kind === 'text' ? nodesOf(mark, type, faces) : []));
    if (page.chapter && texts[0])
      Object.assign(texts[0], { outline: true, outlineText: page.chapter });
    const canvas = { canvas: vectorsOf(shapes), absolutePosition: { x: 0, y: 0 } };
    const turn = index > 0 && { pageBreak: 'before', pageOrientation: orientationOf(page) };
    return { stack: [canvas, ...texts], ...turn } as Content;
  });
  const document: TDocumentDefinitions = {
    info: { title: about.title, creator: 'Boxcars', creationDate: new Date(about.now) },
    language: 'en-GB',
    displayTitle: true,
    pageSize: PAPER_SIZES[about.paper],
    pageOrientation: pages[0] && orientationOf(pages[0]),
    pageMargins: 0,
    defaultStyle: { noWrap: true, color: INK.black },
    content,
  };
  return { document, faces };
}

function nodesOf(mark: TextMark, type: Typesetter, faces: Set<Face>): object[] {
  const { voice, size, colour } = mark.style;
  return type
    .runs(mark.text, voice)
    .filter((run) => run.text.trim() !== '')
    .map(({ text, face, x }) => {
      faces.add(face);
      return {
        text,
        font: face.id,
        fontSize: size,
        absolutePosition: { x: mark.x + x * size, y: mark.y - ASCENT * size },
        ...(colour && { color: colour }),
        ...(text.startsWith(' ') && { preserveLeadingSpaces: true }),
        ...(mark.link && { linkToPage: mark.link }),
      };
    });
}

/** One path for each fill and each pen, however many shapes share it. */
function vectorsOf(shapes: readonly ShapeMark[]): Vector[] {
  const fills = new Map<string, string[]>([[INK.tint, []]]);
  const strokes = new Map<string, { pen: Pen; parts: string[] }>();
  for (const shape of shapes) {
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
  const filled = [...fills].map(([color, parts]): Vector => {
    return { type: 'path', d: parts.join(''), color };
  });
  const stroked = [...strokes.values()].map(({ pen, parts }): Vector => {
    const line = { lineColor: pen.colour, lineWidth: pen.width };
    const dash = pen.dash ? { length: pen.dash } : undefined;
    return { type: 'path', d: parts.join(''), ...line, lineCap: 'round', lineJoin: 'round', dash };
  });
  return [...filled, ...stroked].filter((vector) => vector.d !== '');
}

function outlineOf(shape: ShapeMark): string {
  const to = (x: number, y: number): string =>
    `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;
  if (shape.kind === 'path') return `M${shape.points.map(([x, y]) => to(x, y)).join('L')}`;
  const { x: left, y: top, radius: r } = shape;
  const [right, bottom] = [left + shape.width, top + shape.height];
  if (r === 0)
    return `M${to(left, top)}L${to(right, top)}L${to(right, bottom)}L${to(left, bottom)}Z`;
  // The handle that makes a cubic curve a quarter of a circle.
  const h = r * 0.448;
  return (
    `M${to(left + r, top)}L${to(right - r, top)}` +
    `C${to(right - h, top)} ${to(right, top + h)} ${to(right, top + r)}L${to(right, bottom - r)}` +
    `C${to(right, bottom - h)} ${to(right - h, bottom)} ${to(right - r, bottom)}` +
    `L${to(left + r, bottom)}C${to(left + h, bottom)} ${to(left, bottom - h)} ${to(left, bottom - r)}` +
    `L${to(left, top + r)}C${to(left, top + h)} ${to(left + h, top)} ${to(left + r, top)}Z`
  );
}
