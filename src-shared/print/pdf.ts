import pdfmake from 'pdfmake';
import type { TFontDictionary } from 'pdfmake/interfaces';
import { ok, reasonOf, refuse, type Result } from '../result';
import { counted } from '../words';
import { compose } from './compose';
import { makeDefinition, type Definition } from './definition';
import { Booklet } from './draw/booklet';
import { parseSheet, type Printed, type PrintRequest } from './request';
import { Fonts, type FontLoader } from './type/fonts';
import { Typesetter } from './type/typesetter';

/** Told the share of the work that is done, from 0 to 1. */
export type Progress = (done: number) => void;

/** Where each stage ends, as a share of the usual time. */
const STAGES = { composed: 0.2, laidOut: 0.45 };
const MOST_WARNINGS = 50;

/** The one way to a PDF, for the app and the command alike. The same request gives the same bytes. */
export async function makePdf(
  request: PrintRequest,
  load: FontLoader,
  progress: Progress = () => {},
): Promise<Result<Printed>> {
  const sheet = parseSheet(request.sheet, request.subject.kind);
  if (!sheet.ok) return sheet;
  let type: Typesetter;
  try {
    type = new Typesetter(await Fonts.open(load, foreignTexts(request.subject)));
  } catch (error) {
    return refuse(`A font that comes with Boxcars could not be read: ${reasonOf(error)}`);
  }
  const report = inWholePercents(progress);
  const defined = define(request, type, report);
  if (!defined.ok) return defined;
  const { definition, sizes, title } = defined.value;
  const bytes = await render(definition, sizes.length, report);
  return ok({ bytes, pages: sizes.length, sizes, title, warnings: warningsOf(type) });
}

/** Kept apart, so that the sketches are let go before pdfmake starts. */
function define(
  request: PrintRequest,
  type: Typesetter,
  report: Progress,
): Result<Pick<Printed, 'sizes' | 'title'> & { definition: Definition }> {
  const booklet = new Booklet(type, request.paper);
  const title = compose(booklet, request, (done) => report(done * STAGES.composed));
  if (!title.ok) return title;
  const pages = booklet.close();
  const sizes = pages.map(({ sketch: { width, height } }) => ({ width, height }));
  const definition = makeDefinition(pages, { ...request, title: title.value });
  return ok({ definition, sizes, title: title.value });
}

async function render(
  { document, faces }: Definition,
  pages: number,
  report: Progress,
): Promise<Uint8Array<ArrayBuffer>> {
  // PDFKit takes an open font in place of a file, which pdfmake's types do not know.
  const fonts = Object.fromEntries([...faces].map(({ id, font }) => [id, { normal: font }]));
  pdfmake.setFonts(fonts as unknown as TFontDictionary);
  pdfmake.setUrlAccessPolicy(() => false);
  if ('setLocalAccessPolicy' in pdfmake) pdfmake.setLocalAccessPolicy(() => false);
  pdfmake.setProgressCallback((done) => report(STAGES.laidOut + done * (1 - STAGES.laidOut)));
  // Laying out has no callback of its own, but asks for a background as it starts each page.
  const background = (page: number): null => {
    report(STAGES.composed + (page / pages) * (STAGES.laidOut - STAGES.composed));
    return null;
  };
  return new Uint8Array(await pdfmake.createPdf({ ...document, background }).getBuffer());
}

function inWholePercents(progress: Progress): Progress {
  let told = 0;
  return (done) => {
    const percent = Math.floor(done * 100);
    if (percent <= told) return;
    told = percent;
    progress(percent / 100);
  };
}

/** Every text beyond ASCII, wherever in the subject it stands: these decide the fonts to load. */
function foreignTexts(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value === 'string') {
    // A tournament keeps all its names in one text, each in quotes.
    for (const text of value.split('"')) if (/[^ -~\n]/.test(text)) found.add(text);
  } else if (value && typeof value === 'object') {
    for (const part of Object.values(value)) foreignTexts(part, found);
  }
  return found;
}

function warningsOf({ unprintable }: Typesetter): string[] {
  const warnings = [...unprintable].slice(0, MOST_WARNINGS).map(([character, text]) => {
    const codes = Array.from(character, codeOf).join(' ');
    const within = text.replace(/[\u200e\u200f\u2068\u2069]/g, '');
    return `“${character}” (${codes}) in “${within}” is in none of the fonts, and prints as □.`;
  });
  const rest = [...unprintable.keys()].slice(MOST_WARNINGS);
  if (rest.length === 0) return warnings;
  return [...warnings, `So too for ${counted(rest.length, 'more character')}: ${rest.join(' ')}`];
}

function codeOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
