import {
  getBOMEncoding,
  labelToName,
  normalizeEncoding,
  TextDecoder,
} from '@exodus/bytes/encoding-browser.js';
import { ok, refuse, type Result } from '../../base/result';
import { quoted } from './remark';

// The library stands in for Node 20's own `TextDecoder`, which gets Windows-1252 wrong.

export interface DecodedText {
  readonly text: string;
  /** The bytes were not Unicode and no encoding was named, so Windows-1252 is only a guess. */
  readonly encodingAssumed: boolean;
}

/** The start of the warning for `encodingAssumed`. The caller adds how to choose another. */
export const ENCODING_ASSUMED = 'This file is not Unicode, so it was read as Windows-1252.';

/** The standard name of an encoding: "windows-1251" for "CP1251". */
export function parseEncoding(label: string): Result<string> {
  const name = normalizeEncoding(label);
  if (name !== null && name !== 'replacement') return ok(name);
  return refuse(`${quoted(label)} is not a known encoding, like utf-8, windows-1251 or shift_jis.`);
}

/**
 * Reads bytes in an encoding that `parseEncoding` has passed. Given none, it reads UTF-8 or
 * UTF-16, with or without a byte-order mark, and takes anything else for Windows-1252.
 */
export function decodeText(bytes: Uint8Array, named?: string): Result<DecodedText> {
  const marked = getBOMEncoding(bytes);
  // "utf-16" names the little-endian kind, but people mean either by it.
  if (marked && named && marked.replace('be', 'le') !== named.replace('be', 'le')) {
    return refuse(`This file is marked as ${labelToName(marked)}, not ${labelToName(named)}.`);
  }
  const encoding = marked ?? named ?? unmarkedEncoding(bytes);
  const text = strictly(bytes, encoding);
  if (text !== null) return ok({ text, encodingAssumed: !named && encoding === 'windows-1252' });
  if (marked) return refuse('This file is damaged: its text is cut short or garbled.');
  return refuse(`This file is not valid ${labelToName(encoding)} text. Choose another encoding.`);
}

function unmarkedEncoding(bytes: Uint8Array): string {
  const utf16 = ['utf-16le', 'utf-16be'].find((encoding) => readsAsLines(bytes, encoding));
  return utf16 ?? (strictly(bytes, 'utf-8') === null ? 'windows-1252' : 'utf-8');
}

/** Nearly any bytes are valid UTF-16, but other text loses its Latin letters and line ends in it. */
function readsAsLines(bytes: Uint8Array, utf16: string): boolean {
  const text = strictly(bytes, utf16) ?? '';
  const lineEnds = (reading: string): number => reading.split('\n').length - 1;
  const keepsLines = lineEnds(text) >= lineEnds(new TextDecoder().decode(bytes)) / 2;
  return keepsLines && /[\t-~].*[\t-~]/s.test(text);
}

/** Null if the bytes are not valid in that encoding. */
function strictly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
