import { refuse, type Result } from '../../base/result';
import { decodeText, type DecodedText } from '../text/encoding';

export const SAVE_AS = 'Save the list as CSV, plain text or .xlsx.';

/** Files that people offer as a team list by mistake, by the bytes that they start with. */
const OTHER_FILES: readonly (readonly [signature: string, what: string])[] = [
  ['\xd0\xcf\x11\xe0', 'an old .xls workbook, or one with a password'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'a rich-text document'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['\x1f\x8b', 'a compressed file'],
];

/** An .xlsx workbook is a zip file. */
export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, 'PK\x03\x04');
}

/** False for a workbook, a PDF and the like, which no choice of encoding would make readable. */
export function mayBeText(bytes: Uint8Array): boolean {
  return !isZip(bytes) && !OTHER_FILES.some(([signature]) => startsWith(bytes, signature));
}

/** The text of a file that is not a workbook, or what kind of file it is instead. */
export function textOfFile(bytes: Uint8Array, encoding?: string): Result<DecodedText> {
  const other = OTHER_FILES.find(([signature]) => startsWith(bytes, signature));
  if (other) return refuse(`This file is ${other[1]}. ${SAVE_AS}`);
  const decoded = decodeText(bytes, encoding);
  if (!decoded.ok || !isFullOfControls(decoded.value.text)) return decoded;
  return refuse(`This file is not text${encoding ? ' in that encoding' : ''}. ${SAVE_AS}`);
}

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((letter, index) => bytes[index] === letter.charCodeAt(0));
}

function isFullOfControls(text: string): boolean {
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  return controls > 2 + sample.length / 20;
}
