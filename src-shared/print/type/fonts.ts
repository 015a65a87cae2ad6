import { create, type Font, type GlyphRun } from 'fontkit';
import { z } from 'zod';
import {
  CJK_FAMILIES,
  EMOJI_FILE,
  SCRIPT_FILES,
  sliceFile,
  sliceIndexFile,
  ROLE_FILES,
  WEIGHTS,
  type CjkFamily,
  type FontRole,
  type FontSource,
  type Weight,
} from './font-files';

/** Fetches one of `FONT_FILES`: from the app's origin in a worker, from disk in the command. */
export type FontLoader = (file: string) => Promise<Uint8Array>;

export interface Face {
  readonly id: string;
  readonly font: Font;
  readonly source: FontSource;
}

/** Every face is given this em box, so that all scripts share a baseline and a line height. */
export const ASCENT = 0.8;

/** The least width of a space, in ems. */
const LEAST_SPACE = 0.24;

/** Characters that are not drawn: joiners, variation selectors and direction marks. */
export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** Pictures, the letters of flags, skin tones and the frame of a keycap. */
const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|\u20e3/u;

const SCRIPTS = {
  arabic: /\p{Script_Extensions=Arabic}/u,
  hebrew: /\p{Script_Extensions=Hebrew}/u,
} as const;
type Script = keyof typeof SCRIPTS;

type SliceIndex = readonly { readonly slice: string; readonly from: number; readonly to: number }[];

/** The fonts of one document: one for each font role, and whatever else its names turn out to need. */
export class Fonts {
  private readonly extras = new Map<Script | CjkFamily, Record<Weight, Face>[]>();
  private readonly opened = new Set<string>();
  private readonly indexes = new Map<CjkFamily, SliceIndex>();
  private emoji: Face | undefined;

  private constructor(
    private readonly load: FontLoader,
    private readonly roles: Readonly<Record<FontRole, Face>>,
  ) {}

  static async open(load: FontLoader, texts: Iterable<string>): Promise<Fonts> {
    const role = (name: FontRole): Promise<Face> => openFace(name, ROLE_FILES[name], load);
    const [text, strong, heading, figures] = await Promise.all([
      role('text'),
      role('strong'),
      role('heading'),
      role('figures'),
    ]);
    const fonts = new Fonts(load, { text, strong, heading, figures });
    for (const each of texts) await fonts.cover(each);
    return fonts;
  }

  /** The faces to try for a text, best first. */
  facesFor(text: string, role: FontRole): Face[] {
    const weight = role === 'text' ? 400 : 700;
    const own = role === 'text' ? [this.roles.text] : [this.roles[role], this.roles.strong];
    if (this.extras.size === 0) return own;
    const groups = ['arabic' as const, 'hebrew' as const, ...familiesFor(text)];
    const extras = groups.flatMap((group) => this.extras.get(group) ?? []);
    return [...own, ...extras.map((faces) => faces[weight])];
  }

  /**
   * The emoji face, if it is the one for a cluster of characters. A sign that the text font has
   * too, such as ©, stays text unless it asks to be an emoji.
   */
  emojiFor(cluster: string): Face | undefined {
    if (!this.emoji || !EMOJI.test(cluster) || holds(this.roles.text, cluster)) return undefined;
    return holds(this.emoji, cluster) ? this.emoji : undefined;
  }

  private async cover(text: string): Promise<void> {
    if (EMOJI.test(text)) this.emoji ??= await openFace('emoji', EMOJI_FILE, this.load);
    const families = familiesFor(text);
    for (const character of text) {
      if (INVISIBLE.test(character) || holds(this.roles.text, character)) continue;
      if (this.emojiFor(character)) continue;
      if (SCRIPTS.arabic.test(character)) await this.openScript('arabic');
      else if (SCRIPTS.hebrew.test(character)) await this.openScript('hebrew');
      else for (const family of families) if (await this.openSlice(family, character)) break;
    }
  }

  private async openScript(script: Script): Promise<void> {
    if (this.extras.has(script)) return;
    const face = (weight: Weight): Promise<Face> =>
      openFace(`${script}${weight}`, SCRIPT_FILES[script](weight), this.load);
    this.extras.set(script, [{ 400: await face(400), 700: await face(700) }]);
  }

  /**
   * Loads the slice of a family that should hold a character, and returns whether it does. The
   * index lists some characters that the slice lacks.
   */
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
        // Each weight needs its own name, because PDFKit treats fonts of one name as the same font.
        const named = withValues(font.getVariation({ wght }), { postscriptName: id });
        return faceOf(id, named, { file, weight: wght });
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

async function openFace(id: string, file: string, load: FontLoader): Promise<Face> {
  return faceOf(id, parseFont(await load(file)), { file });
}

function faceOf(id: string, font: Font, source: FontSource): Face {
  const layout = font.layout.bind(font);
  const adjusted = withValues(font, {
    ascent: font.unitsPerEm * ASCENT,
    descent: font.unitsPerEm * (ASCENT - 1),
    lineGap: 0,
    layout: (text: string) => spaced(searchable(layout(text)), font.unitsPerEm * LEAST_SPACE),
  });
  return { id, font: adjusted, source };
}

/** Widens narrow spaces, which would run the sets of a scoreline such as "6–4 7–5" together. */
function spaced(run: GlyphRun, least: number): GlyphRun {
  run.positions.forEach((position, i) => {
    if (run.glyphs[i]?.codePoints[0] === 0x20)
      position.xAdvance = Math.max(position.xAdvance, least);
  });
  return run;
}

/**
 * PDF viewers reverse right-to-left text letter by letter, so a ligature's letters are stored
 * backwards to keep it searchable.
 */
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
