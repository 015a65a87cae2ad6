import type { Page } from './draw/booklet';
import type { TextMark } from './draw/sketch';
import { pathsOf, type PaintedPath } from './draw/vectors';
import type { PageSize } from './request/request';
import type { FontSource } from './type/font-files';
import type { Face } from './type/fonts';
import type { Typesetter } from './type/typesetter';

/** One word, in points. `x` is its left end and `y` its baseline. */
export interface DrawnWord {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  /** A key of the document's `fonts`. */
  readonly font: string;
  readonly size: number;
  readonly colour?: string;
  /** Its first letter goes on the right. */
  readonly backwards: boolean;
}

export interface DrawnPage extends PageSize {
  readonly paths: readonly PaintedPath[];
  readonly words: readonly DrawnWord[];
}

/** The pages of a PDF as plain data, for the window to draw as SVG and send to a printer. */
export interface Drawings {
  readonly title: string;
  readonly fonts: Readonly<Record<string, FontSource>>;
  readonly pages: readonly DrawnPage[];
}

export function drawingsOf(pages: readonly Page[], title: string): Drawings {
  const faces = new Set<Face>();
  const drawn = pages.map(({ sketch: { width, height, marks, type } }) => ({
    width,
    height,
    paths: pathsOf(marks),
    words: marks.flatMap((mark) => (mark.kind === 'text' ? placedWords(mark, type, faces) : [])),
  }));
  const fonts = Object.fromEntries([...faces].map(({ id, source }) => [id, source]));
  return { title, fonts, pages: drawn };
}

/** Each word is placed apart, because a browser would space them otherwise than the PDF does. */
function placedWords(mark: TextMark, type: Typesetter, faces: Set<Face>): DrawnWord[] {
  const { role, size, colour } = mark.style;
  return type.runs(mark.text, role).flatMap((run) => {
    faces.add(run.face);
    const style = { y: mark.y, font: run.face.id, size, colour };
    return type.wordsIn(run).map((word) => ({ ...word, ...style, x: mark.x + word.x * size }));
  });
}
