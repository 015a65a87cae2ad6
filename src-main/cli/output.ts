import { stat, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { listed } from '../../src-shared/base/words';
import {
  DEFAULT_SHEETS,
  paperFor,
  parsePaper,
  parseSheet,
  sheetsFor,
  type Paper,
  type SheetKind,
  type PrintSubject,
} from '../../src-shared/print/request/request';
import type { SportCatalogue } from '../../src-shared/sports/core/catalogue';
import { causeOf, writeWhole } from '../system/disk';
import { UsageError, must, type FlagGroup, type Flags } from './flags';
import { printOnNode } from './pdf';
import { catalogueFor } from './sport-flags';

/** What a verb has to say. Nothing is printed until all its files are written. */
export interface VerbReport {
  readonly warnings: readonly string[];
  json(): unknown;
  text(): string;
}

export const PAPER_FLAG = ['--paper <SIZE>', 'A4 or Letter (default: by locale)'] as const;

export function outputFlags(subject: PrintSubject['kind'], ...more: FlagGroup['flags']): FlagGroup {
  const sheets = `${listed(sheetsFor(subject), 'or')} (default: ${DEFAULT_SHEETS[subject]})`;
  return {
    title: 'Output',
    flags: [
      ['--json', 'print JSON instead of text'],
      ['--pdf <FILE>', 'also write a PDF'],
      ['--sheet <KIND>', `what the PDF holds: ${sheets}`],
      PAPER_FLAG,
      ...more,
    ],
  };
}

export interface PdfOptions {
  readonly path: string;
  readonly sheet: SheetKind;
  readonly paper: Paper;
  readonly sports: SportCatalogue;
}

export function paperOf(flags: Flags): Paper {
  const { locale } = Intl.DateTimeFormat().resolvedOptions();
  return flags.read('--paper', parsePaper) ?? paperFor(locale);
}

/** Reads the PDF's flags, so that a mistake in them is found before anything is played. */
export function pdfOptionsOf(flags: Flags, subject: PrintSubject['kind']): PdfOptions | null {
  const sheet = flags.read('--sheet', (text) => parseSheet(text, subject));
  const paper = paperOf(flags);
  const path = flags.text('--pdf');
  const sports = catalogueFor(flags);
  if (path !== undefined) return { path, sheet: sheet ?? DEFAULT_SHEETS[subject], paper, sports };
  flags.forbid(['--sheet', '--paper'], 'needs --pdf FILE.');
  return null;
}

/** Writes the PDF, if one was asked for. Returns warnings, such as a character that no font has. */
export async function writePdf(
  options: PdfOptions | null,
  subject: PrintSubject,
): Promise<string[]> {
  if (!options) return [];
  const { path, sheet, paper, sports } = options;
  const printed = must(await printOnNode({ sheet, paper, subject, now: Date.now() }, sports));
  await writeOutput(path, printed.bytes);
  return [...printed.warnings];
}

export async function writeOutput(path: string, data: string | Uint8Array): Promise<void> {
  if (path.trim() === '') throw new UsageError('A file to write needs a name.');
  try {
    // An atomic write replaces what is there, which must not happen to a pipe or a device.
    const special = (await stat(path).catch(() => null))?.isFile() === false;
    await (special || /[\\/]$/.test(path) ? writeFile(path, data) : writeWhole(path, data));
  } catch (error) {
    if (isClosedPipe(error)) return;
    throw new UsageError(`Cannot write “${path}”: ${causeOf(error)}.`);
  }
}

/** Refuses to write one file over another that the same command reads or writes. */
export function checkDistinct(flags: Flags, teamFile: string, outputs: readonly string[]): void {
  const owners = new Map([[resolve(teamFile), 'the team list']]);
  const schedule = flags.text('--schedule');
  if (schedule !== undefined) owners.set(resolve(schedule), 'the schedule');
  for (const flag of flags.among(outputs)) {
    const path = resolve(flags.text(flag) ?? '');
    const owner = owners.get(path);
    if (owner) throw new UsageError(`${flag} would write over ${owner}. Give it another name.`);
    owners.set(path, `the file of ${flag}`);
  }
}

/** The reader has all that it wants, as in `boxcars … | head`. That is not an error. */
function isClosedPipe(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'EPIPE';
}

/** Resolves once the text is written or the pipe is closed. */
export function send(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((done, fail) => {
    // A failure reaches the callback first, and then comes again as an event.
    const ignore = (): void => undefined;
    stream.once('error', ignore);
    stream.write(text, (error?: Error | null) => {
      if (!error) stream.off('error', ignore);
      if (!error || isClosedPipe(error)) done();
      else fail(new UsageError(`Cannot write the output: ${causeOf(error)}.`));
    });
  });
}
