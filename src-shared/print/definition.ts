import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { PAPER_SIZES, type Page } from './draw/booklet';
import { INK } from './draw/ink';
import type { TextMark } from './draw/sketch';
import { pathsOf, type PaintedPath } from './draw/vectors';
import type { Paper } from './request/request';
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

/**
 * Turns the pages into a pdfmake document. Everything has an absolute position, so pdfmake does no
 * layout of its own.
 */
export function makeDefinition(
  pages: readonly Page[],
  about: { readonly title: string; readonly paper: Paper; readonly now: number },
): Definition {
  const faces = new Set<Face>();
  const orientationOf = ({ sketch }: Page): 'landscape' | 'portrait' =>
    sketch.width > sketch.height ? 'landscape' : 'portrait';
  const content = pages.map((page, index) => {
    const { marks, type } = page.sketch;
    const texts = marks.flatMap((mark) => (mark.kind === 'text' ? nodesOf(mark, type, faces) : []));
    // A bookmark must hang on a piece of text, and any on the page will do.
    page.chapters.forEach((outlineText, i) =>
      Object.assign(texts[i] ?? {}, { outline: true, outlineText }),
    );
    const canvas = { canvas: pathsOf(marks).map(vectorOf), absolutePosition: { x: 0, y: 0 } };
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
  const { role, size, colour } = mark.style;
  return type
    .runs(mark.text, role)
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

function vectorOf({ d, fill, pen }: PaintedPath): Vector {
  if (!pen) return { type: 'path', d, color: fill };
  const line = { lineColor: pen.colour, lineWidth: pen.width };
  const dash = pen.dash ? { length: pen.dash } : undefined;
  return { type: 'path', d, ...line, lineCap: 'round', lineJoin: 'round', dash };
}
