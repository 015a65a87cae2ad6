import { create, type Font, type GlyphRun } from 'fontkit';
import { z } from 'zod';
import {
  CJK_FAMILIES,
  SCRIPT_FILES,
  sliceFile,
  sliceIndexFile,
  VOICE_FILES,
  WEIGHTS,
  type CjkFamily,
  type Voice,
  type Weight,
} from '../font-files';

/** Fetches one of `FONT_FILES`: from the app's origin in a worker, from disk in the command. */
export type FontLoader = (file: string) => Promise<Uint8Array>;

export interface Face {
  readonly id: string;
  readonly font: Font;
}

/** Every face is given this em box, so that all scripts share a baseline and a line height. */
export const ASCENT = 0.8;

/** In ems. */
const LEAST_SPACE = 0.24;

/** Joiners, variation selectors and direction marks: they steer the text and have no ink. */
export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

const SCRIPTS = {
  arabic: /\p{Script_Extensions=Arabic}/u,
  hebrew: /\p{Script_Extensions=Hebrew}/u,
} as const;
type Script = keyof typeof SCRIPTS;

type SliceIndex = readonly { readonly slice: string; readonly from: number; readonly to: number }[];

/** The fonts of one document: the four voices, and whatever else its names turn out to need. */
export class Fonts {
  private readonly extras = new Map<Script | CjkFamily, Record<Weight, Face>[]>();
  private readonly opened = new Set<string>();
  private readonly indexes = new Map<CjkFamily, SliceIndex>();

  private constructor(
    private readonly load: FontLoader,
    private readonly voices: Readonly<Record<Voice, Face>>,
  ) {}

  static async open(load: FontLoader, texts: Iterable<string>): Promise<Fonts> {
    const voice = async (name: Voice): Promise<Face> =>
      faceOf(name, parseFont(await load(VOICE_FILES[name])));
    const [text, strong, heading, figures] = await Promise.all([
      voice('text'),
      voice('strong'),
      voice('heading'),
      voice('figures'),
    ]);
    const fonts = new Fonts(load, { text, strong, heading, figures });
    for (const each of texts) await fonts.cover(each);
    return fonts;
  }

  /** The faces to try for a text, best first. */
  facesFor(text: string, voice: Voice): Face[] {
    const weight = voice === 'text' ? 400 : 700;
    const own = voice === 'text' ? [this.voices.text] : [this.voices[voice], this.voices.strong];
    if (this.extras.size === 0) return own;
    const groups = ['arabic' as const, 'hebrew' as const, ...familiesFor(text)];
    const extras = groups.flatMap((group) => this.extras.get(group) ?? []);
    return [...own, ...extras.map((faces) => faces[weight])];
  }

  private async cover(text: string): Promise<void> {
    const families = familiesFor(text);
    for (const character of text) {
      if (INVISIBLE.test(character) || holds(this.voices.text, character)) continue;
      if (SCRIPTS.arabic.test(character)) await this.openScript('arabic');
      else if (SCRIPTS.hebrew.test(character)) await this.openScript('hebrew');
      else for (const family of families) if (await this.openSlice(family, character)) break;
    }
  }

  private async openScript(script: Script): Promise<void> {
    if (this.extras.has(script)) return;
    const face = async (weight: Weight): Promise<Face> =>
      faceOf(`${script}${weight}`, parseFont(await this.load(SCRIPT_FILES[script](weight))));
    this.extras.set(script, [{ 400: await face(400), 700: await face(700) }]);
  }

  /** Whether the family has the character. An index may promise more than its slice holds. */
  private async openSlice(family: CjkFamily, character: string): Promise<boolean> {
    const point = character.codePointAt(0) ?? 0;
    const index = this.indexes.get(family) ?? parseIndex(await this.load(sliceIndexFile(family)));
    this.indexes.set(family, index);
    const slice = index.find(({ from, to }) => from <= point && point <= to)?.slice;
    if (slice === undefined) return false;
    const known = this.extras.get(family) ?? [];
    const file = sliceFile(family, slice);
    if (!this.opened.has(file)) {
      this.opened.add(file);
      const font = parseFont(await this.load(file));
      const [light, bold] = WEIGHTS.map((wght) => {
        const id = `NotoSans${family.toUpperCase()}-${wght}-${slice}`;
        // PDFKit takes two fonts of one name for the same font.
        return faceOf(id, withValues(font.getVariation({ wght }), { postscriptName: id }));
      });
      if (light && bold) known.push({ 400: light, 700: bold });
      this.extras.set(family, known);
    }
    return known.some((faces) => holds(faces[400], character));
  }
}

export function holds(face: Face, text: string): boolean {
  for (const character of text) {
    if (!face.font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)) return false;
  }
  return true;
}

/** Han characters are drawn differently in each country: kana or Hangul beside them say which. */
function familiesFor(text: string): readonly CjkFamily[] {
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text)) return ['jp', 'sc', 'tc', 'kr'];
  return /\p{Script=Hangul}/u.test(text) ? ['kr', 'tc', 'sc', 'jp'] : CJK_FAMILIES;
}

function parseFont(bytes: Uint8Array): Font {
  const font = create(bytes);
  if (!('layout' in font)) throw new Error('A font file holds a collection, not a font.');
  return font;
}

function parseIndex(bytes: Uint8Array): SliceIndex {
  const index = z.record(z.string(), z.string()).parse(JSON.parse(new TextDecoder().decode(bytes)));
  return Object.entries(index).flatMap(([name, ranges]) =>
    ranges.split(',').map((range) => {
      const [from = 0, to = from] = range
        .slice(2)
        .split('-')
        .map((hex) => parseInt(hex, 16));
      return { slice: name.replace(/[[\]]/g, ''), from, to };
    }),
  );
}

function faceOf(id: string, font: Font): Face {
  const layout = font.layout.bind(font);
  const adjusted = withValues(font, {
    ascent: font.unitsPerEm * ASCENT,
    descent: font.unitsPerEm * (ASCENT - 1),
    lineGap: 0,
    layout: (text: string) => spaced(searchable(layout(text)), font.unitsPerEm * LEAST_SPACE),
  });
  return { id, font: adjusted };
}

/** The display faces are tightly spaced, which would run the sets of a scoreline together. */
function spaced(run: GlyphRun, least: number): GlyphRun {
  run.positions.forEach((position, i) => {
    if (run.glyphs[i]?.codePoints[0] === 0x20)
      position.xAdvance = Math.max(position.xAdvance, least);
  });
  return run;
}

/** Readers turn right-to-left text round letter by letter, so a ligature must be spelt backwards. */
function searchable(run: GlyphRun): GlyphRun {
  if (run.direction !== 'rtl') return run;
  run.glyphs = run.glyphs.map((glyph) =>
    glyph.codePoints.length < 2
      ? glyph
      : Object.create(glyph, {
          codePoints: { value: glyph.codePoints.toReversed() },
          advanceWidth: { value: glyph.advanceWidth },
        }),
  );
  return run;
}

function withValues(font: Font, values: Readonly<Record<string, unknown>>): Font {
  for (const [key, value] of Object.entries(values)) Object.defineProperty(font, key, { value });
  return font;
}
