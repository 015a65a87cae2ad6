import { at } from '../../base/arrays';
import { memo } from '../../base/memo';
import { inVisualOrder, keepingDirection, levelsOf, mirrored } from './direction';
import type { FontRole } from './font-files';
import { holds, INVISIBLE, type Face, type Fonts } from './fonts';

export const LEADING = 1.2;

/** Text in one face and one direction. `x` and `width` are in ems. */
export interface Run {
  readonly text: string;
  readonly face: Face;
  readonly x: number;
  readonly width: number;
}

export interface Fit {
  readonly size: number;
  readonly lines: readonly string[];
}

interface Piece {
  text: string;
  readonly face: Face;
  readonly level: number;
}

const STAND_IN = '□';
const PLAIN = /^[ -~·–]*$/;
const JOINERS = /[\u200c\u200d]/;
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

function clustersOf(text: string): string[] {
  return PLAIN.test(text) ? [...text] : Array.from(graphemes.segment(text), (part) => part.segment);
}

function wordsWithSpaces(text: string): string[] {
  return text.match(/[^ ]* |[^ ]+/g) ?? [];
}

/** Measures, orders and wraps text, none of which pdfmake can do across fonts and scripts. */
export class Typesetter {
  /** Each character that no font has, with a text in which it stands. */
  readonly unprintable = new Map<string, string>();

  constructor(private readonly fonts: Fonts) {}

  readonly runs = memo(
    (text: string, role: FontRole) => `${role} ${text}`,
    (text, role) => this.shape(text, role),
    20_000,
  );

  /** Measures one word. PDFKit also lays text out a word at a time, so the widths agree. */
  private readonly measure = memo(
    (face: Face, word: string) => `${face.id} ${word}`,
    (face, word) => {
      const { advanceWidth, direction } = face.font.layout(word);
      return { width: advanceWidth / face.font.unitsPerEm, reverses: direction === 'rtl' };
    },
    20_000,
  );

  width(text: string, role: FontRole, size: number): number {
    const last = this.runs(text, role).at(-1);
    return last ? (last.x + last.width) * size : 0;
  }

  /** The words of a run, each with its left end in ems. */
  wordsIn({ text, face, x }: Run): { text: string; x: number; backwards: boolean }[] {
    let left = x;
    return wordsWithSpaces(text).flatMap((word) => {
      const { width, reverses } = this.measure(face, word);
      const placed = { text: word.trimEnd(), x: left, backwards: reverses };
      left += width;
      return placed.text === '' ? [] : placed;
    });
  }

  /** Breaks at spaces, and inside a word only when it is wider than a line. */
  wrap(text: string, role: FontRole, size: number, width: number): readonly string[] {
    const space = this.width(' ', role, size);
    const lines: string[] = [];
    let line = '';
    let used = 0;
    const add = (part: string, needed: number, gap: number): void => {
      if (line !== '' && used + gap + needed > width) {
        lines.push(line);
        [line, used] = [part, needed];
      } else if (line === '') [line, used] = [part, needed];
      else [line, used] = [`${line}${gap > 0 ? ' ' : ''}${part}`, used + gap + needed];
    };
    for (const word of text.split(' ')) {
      const needed = this.width(word, role, size);
      if (needed <= width) add(word, needed, space);
      else {
        const parts = clustersOf(word);
        parts.forEach((part, i) => add(part, this.width(part, role, size), i === 0 ? space : 0));
      }
    }
    return keepingDirection([...lines, line]);
  }

  /** The whole text inside a box: on one line if a little shrinking does it, or else wrapped. */
  fit(text: string, role: FontRole, most: number, width: number, height: number): Fit {
    const natural = Math.min(most, height);
    const oneLine = Math.min(natural, width / (this.width(text, role, 1) || 1));
    if (oneLine >= natural * 0.82) return { size: oneLine, lines: [text] };
    const widestWord = Math.max(...text.split(' ').map((word) => this.width(word, role, 1)));
    // Prefer smaller type to breaking a word, down to about half the size.
    const unbroken = Math.min(natural, width / widestWord);
    const first = unbroken >= natural * 0.55 ? unbroken * 0.999 : natural;
    for (let size = first; size > oneLine; size *= 0.95) {
      const lines = this.wrap(text, role, size, width);
      const fits = lines.every((line) => this.width(line, role, size) <= width + 0.01);
      if (fits && heightOf({ size, lines }) <= height) return { size, lines };
    }
    return { size: oneLine, lines: [text] };
  }

  private shape(text: string, role: FontRole): readonly Run[] {
    let x = 0;
    return inVisualOrder(this.pieces(text, role)).map(({ text: logical, face, level }) => {
      const backwards = level % 2 === 1;
      const facing = backwards ? Array.from(logical, mirrored).join('') : logical;
      // fontkit reverses any text in a right-to-left script, even its digits, so allow for that.
      const turned = !PLAIN.test(facing) && this.measure(face, facing).reverses;
      const drawn = turned === backwards ? facing : clustersOf(facing).reverse().join('');
      const words = wordsWithSpaces(drawn);
      const width = words.reduce((sum, word) => sum + this.measure(face, word).width, 0);
      x += width;
      return { text: drawn, face, x: x - width, width };
    });
  }

  private pieces(text: string, role: FontRole): Piece[] {
    const faces = this.fonts.facesFor(text, role);
    const own = at(faces, 0);
    if (PLAIN.test(text)) return [{ text, face: own, level: 0 }];
    const levels = levelsOf(text);
    const pieces: Piece[] = [];
    let index = 0;
    for (const cluster of clustersOf(text)) {
      const level = levels?.[index] ?? 0;
      index += cluster.length;
      const found = this.faceFor(cluster, faces, text);
      if (!found) continue;
      const last = pieces.at(-1);
      // Each right-to-left word is its own piece, or PDFKit would order the words left to right.
      const apart = level % 2 === 1 && (cluster === ' ' || last?.text === ' ');
      if (last?.face === found.face && last.level === level && !apart) last.text += found.text;
      else pieces.push({ ...found, level });
    }
    return pieces;
  }

  private faceFor(
    cluster: string,
    faces: readonly Face[],
    within: string,
  ): { text: string; face: Face } | null {
    const inked = [...cluster].filter((character) => !INVISIBLE.test(character)).join('');
    if (inked === '') return null;
    // The font makes one picture of a whole sequence, so its joiners and tags are kept.
    const emoji = this.fonts.emojiFor(cluster);
    if (emoji) return { face: emoji, text: cluster };
    const face = faces.find((candidate) => holds(candidate, inked));
    if (face)
      return { face, text: JOINERS.test(cluster) && holds(face, cluster) ? cluster : inked };
    if (!this.unprintable.has(cluster)) this.unprintable.set(cluster, within);
    const standIn = faces.find((candidate) => holds(candidate, STAND_IN));
    return { text: STAND_IN, face: standIn ?? at(faces, 0) };
  }
}

export function heightOf({ size, lines }: Fit): number {
  return size * (1 + (lines.length - 1) * LEADING);
}
