import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Result } from '../../src-shared/base/result';
import type { Printed, PrintRequest } from '../../src-shared/print/request/request';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';

/** The build copies the fonts beside its bundles. Run from source, they are where npm put them. */
const BUILT = new URL(/* @vite-ignore */ '../fonts/', import.meta.url);
const INSTALLED = new URL(/* @vite-ignore */ '../../node_modules/', import.meta.url);

export async function loadFont(file: string): Promise<Uint8Array> {
  return readFile(new URL(file, existsSync(BUILT) ? BUILT : INSTALLED));
}

/** Makes a PDF on plain Node. pdfmake is loaded only now, so other commands never pay for it. */
export async function printOnNode(
  request: PrintRequest,
  sports = BUILT_IN_SPORTS,
): Promise<Result<Printed>> {
  const { makePdf } = await import('../../src-shared/print/pdf');
  return makePdf(request, sports, loadFont);
}
