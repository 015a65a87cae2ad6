import { ok, refuse, type Result } from '../result';

/** Bytes 0x80–0x9f of Windows-1252. Node 20's own decoder takes them for control characters. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const OTHER_FILES: readonly (readonly [signature: string, what: string])[] = [
  ['\xd0\xcf\x11\xe0', 'an old .xls workbook, or one with a password'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'a rich-text document'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['\x1f\x8b', 'a compressed file'],
];

export const SAVE_AS = 'Save the list as CSV, plain text or .xlsx.';

export function hasSignature(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((letter, index) => bytes[index] === letter.charCodeAt(0));
}

/** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const other = OTHER_FILES.find(([signature]) => hasSignature(bytes, signature));
  if (other) return refuse(`This file is ${other[1]}. ${SAVE_AS}`);
  const declared = declaredEncoding(bytes);
  const text = strictly(bytes, declared ?? 'utf-8') ?? (declared ? null : legacyText(bytes));
  if (text === null) return refuse('This file is damaged: its text is cut short or garbled.');
  return looksBinary(text) ? refuse(`This file is not text. ${SAVE_AS}`) : ok(text);
}

function declaredEncoding(bytes: Uint8Array): string | null {
  if (hasSignature(bytes, '\xef\xbb\xbf')) return 'utf-8';
  if (hasSignature(bytes, '\xff\xfe')) return 'utf-16le';
  if (hasSignature(bytes, '\xfe\xff')) return 'utf-16be';
  // Without a mark, UTF-16 shows in the zero byte that each Latin letter and line end carries.
  const sample = bytes.subarray(0, 4096);
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  const lopsided = Math.abs(odd - even) > Math.max(1, sample.length / 24);
  if (!lopsided || bytes.length % 2 === 1) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function strictly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Windows-1252, but for lines in UTF-8 that another program added to the same file. */
function legacyText(bytes: Uint8Array): string {
  const western = (part: Uint8Array): string =>
    new TextDecoder('latin1')
      .decode(part)
      .replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252.charAt(code.charCodeAt(0) - 0x80));
  const lenient = new TextDecoder().decode(bytes).split('\n');
  return western(bytes)
    .split('\n')
    .map((line, index) => (lenient[index]?.includes('\ufffd') === false ? lenient[index] : line))
    .join('\n');
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  return controls > 2 + sample.length / 20;
}
