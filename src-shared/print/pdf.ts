import pdfmake from 'pdfmake';
import type { TFontDictionary } from 'pdfmake/interfaces';
import { ok, reasonOf, refuse, type Result } from '../base/result';
import { counted } from '../base/words';
import type { SportCatalogue } from '../sports/core/catalogue';
import { compose } from './compose';
import { makeDefinition, type Definition } from './definition';
import { Booklet, type Page } from './draw/booklet';
import { drawingsOf, type Drawings } from './drawings';
import { parseSheet, type Printed, type PrintRequest, type PrintSubject } from './request/request';
import { Fonts, type FontLoader } from './type/fonts';
import { Typesetter } from './type/typesetter';

/** Told the share of the work that is done, from 0 to 1. */
export type ProgressListener = (done: number) => void;

/** The progress to report at the end of each step, from the share of the time it usually takes. */
const STAGES = { composed: 0.2, laidOut: 0.45 };
const MOST_WARNINGS = 50;

/** Makes a PDF, for the app and the command alike. The same request gives the same bytes. */
export async function makePdf(
  request: PrintRequest,
  sports: SportCatalogue,
  load: FontLoader,
  progress: ProgressListener = () => {},
): Promise<Result<Printed>> {
  const report = inWholePercents(progress);
  const defined = await withPages(request, sports, load, report, (pages, title, type) => ({
    definition: makeDefinition(pages, { ...request, title }),
    sizes: pages.map(({ sketch: { width, height } }) => ({ width, height })),
    title,
    warnings: warningsOf(type),
  }));
  if (!defined.ok) return defined;
  const { definition, ...about } = defined.value;
  const pages = about.sizes.length;
  return ok({ ...about, pages, bytes: await render(definition, pages, report) });
}

/** The same pages as `makePdf` gives, for a printer. */
export function makeDrawings(
  request: PrintRequest,
  sports: SportCatalogue,
  load: FontLoader,
): Promise<Result<Drawings>> {
  return withPages(request, sports, load, () => {}, drawingsOf);
}

/** Only `use` sees the pages, so their sketches can be garbage-collected before pdfmake starts. */
async function withPages<T>(
  request: PrintRequest,
  sports: SportCatalogue,
  load: FontLoader,
  report: ProgressListener,
  use: (pages: readonly Page[], title: string, type: Typesetter) => T,
): Promise<Result<T>> {
  const sheet = parseSheet(request.sheet, request.subject.kind);
  if (!sheet.ok) return sheet;
  let type: Typesetter;
  try {
    type = new Typesetter(await Fonts.open(load, nonAsciiTexts(wordsOf(request.subject))));
  } catch (error) {
    return refuse(`A font that comes with Boxcars could not be read: ${reasonOf(error)}`);
  }
  const booklet = new Booklet(type, request.paper);
  const title = compose(booklet, request, sports, (done) => report(done * STAGES.composed));
  return title.ok ? ok(use(booklet.close(), title.value, type)) : title;
}

async function render(
  { document, faces }: Definition,
  pages: number,
  report: ProgressListener,
): Promise<Uint8Array<ArrayBuffer>> {
  // PDFKit takes an open font in place of a file, which pdfmake's types do not know.
  const fonts = Object.fromEntries([...faces].map(({ id, font }) => [id, { normal: font }]));
  pdfmake.setFonts(fonts as unknown as TFontDictionary);
  pdfmake.setUrlAccessPolicy(() => false);
  if ('setLocalAccessPolicy' in pdfmake) pdfmake.setLocalAccessPolicy(() => false);
  pdfmake.setProgressCallback((done) => report(STAGES.laidOut + done * (1 - STAGES.laidOut)));
  // pdfmake reports no progress during layout, but it asks for the background of each page in turn.
  const background = (page: number): null => {
    report(STAGES.composed + (page / pages) * (STAGES.laidOut - STAGES.composed));
    return null;
  };
  return new Uint8Array(await pdfmake.createPdf({ ...document, background }).getBuffer());
}

function inWholePercents(progress: ProgressListener): ProgressListener {
  let told = 0;
  return (done) => {
    const percent = Math.floor(done * 100);
    if (percent <= told) return;
    told = percent;
    progress(percent / 100);
  };
}

/** The parts of a subject that can hold a name. */
function wordsOf(subject: PrintSubject): unknown {
  if (subject.kind === 'sport' || !subject.tournament) return subject;
  const { name, format, entrants } = subject.tournament;
  return { ...subject, tournament: { name, format, entrants } };
}

/** Every text beyond ASCII, however deep in the value it is: these decide the fonts to load. */
function nonAsciiTexts(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value === 'string') {
    if (/[^ -~]/.test(value)) found.add(value);
  } else if (value && typeof value === 'object') {
    for (const part of Object.values(value)) nonAsciiTexts(part, found);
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
