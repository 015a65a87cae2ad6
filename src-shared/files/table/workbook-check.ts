import { Uint8ArrayReader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { parseCellRef } from 'hucre/xlsx';
import { sum } from '../../base/arrays';
import { ok, refuse, type Result } from '../../base/result';
import { SAVE_AS } from './file-kind';

export const DAMAGED = 'This workbook is damaged or cut short. Save it again, or save it as CSV.';
export const OVERGROWN =
  'This workbook holds far more than a team list or a schedule. Copy the rows that you need to a new one.';

export const MOST_CELLS = 4_000_000;
const MOST_PARTS = 2000;
const MOST_UNPACKED_BYTES = 24 * 1024 * 1024;

/**
 * Checks what the workbook reader does not: that every part of the zip file matches its checksum,
 * and that reading it cannot exhaust memory. Gives the number of bytes that it unpacks to.
 * Throws if the file is damaged.
 */
export async function checkWorkbook(bytes: Uint8Array): Promise<Result<number>> {
  const zip = new ZipReader(new Uint8ArrayReader(bytes), {
    checkCrc32: true,
    useWebWorkers: false,
  });
  const parts: FileEntry[] = [];
  for await (const entry of zip.getEntriesGenerator()) {
    if (!entry.directory && parts.push(entry) > MOST_PARTS) return refuse(DAMAGED);
  }
  if (!parts.some(({ filename }) => filename === 'xl/workbook.xml')) {
    return refuse(`This file is not an .xlsx workbook. ${SAVE_AS}`);
  }
  // The declared sizes are enough to go by: zip.js throws as soon as a part outgrows its own.
  const unpacked = sum(parts.map((part) => part.uncompressedSize));
  if (unpacked > MOST_UNPACKED_BYTES || parts.some(understatesSize)) return refuse(OVERGROWN);
  let cells = 0;
  for (const part of parts) cells += cellsIn(new TextDecoder().decode(await part.arrayBuffer()));
  return cells > MOST_CELLS ? refuse(OVERGROWN) : ok(unpacked);
}

/** Packing adds very little, so a part that claims to be far smaller unpacked is a zip bomb. */
function understatesSize({ compressedSize, uncompressedSize }: FileEntry): boolean {
  return compressedSize > 2 * uncompressedSize + 1024;
}

/** How many cells the reader would make. It fills each row up to its last cell, however far out. */
function cellsIn(xml: string): number {
  let [cells, width] = [0, 0];
  // The start of a row, or the letters of a cell's address.
  for (const [, letters] of xml.matchAll(/[<:]row\b|\sr\s*=\s*["']([^"'\d]+)/g)) {
    if (letters === undefined) [cells, width] = [cells + width, 0];
    else
      width = Math.max(width, parseCellRef(/^[A-Z]{1,3}$/.test(letters) ? letters : 'XFD').col + 1);
  }
  return cells + width;
}
