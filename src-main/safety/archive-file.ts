import { createHash } from 'node:crypto';
import { open, readFile, stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { constants, createGzip, gunzip, gunzipSync } from 'node:zlib';
import {
  makeArchive,
  NOT_AN_ARCHIVE,
  parseArchive,
  parseHeader,
  type Header,
  type Pause,
  type RecordTexts,
} from '../../src-shared/files/archive';
import { ARCHIVE_LIMITS, tooLarge } from '../../src-shared/files/archive-version';
import type { Library } from '../../src-shared/library/change';
import { ok, refuse, type Result } from '../../src-shared/result';
import { troubleWith } from '../disk';

export interface Archive {
  readonly header: Header;
  readonly library: Library;
}

const NEWLINE = 10;
const CHUNK = 256 * 1024;
/** Enough of a file's start to hold its header. */
const HEAD = 2048;
const SLICE_MS = 8;
const DAMAGED = 'It has been cut short or altered since it was saved.';

const trailerOf = (sha256: string): string => `${JSON.stringify({ sha256 })}\n`;

/** Gzipped lines, the last of which is the checksum of all before it. Packed off the main thread. */
export function makeArchiveFile(
  texts: RecordTexts,
  format: number,
  madeAt: number,
): Promise<Uint8Array> {
  function* chunks(): Iterable<string> {
    const hash = createHash('sha256');
    let chunk = '';
    for (const line of makeArchive(texts, format, madeAt)) {
      chunk += `${line}\n`;
      if (chunk.length < CHUNK) continue;
      hash.update(chunk);
      yield chunk;
      chunk = '';
    }
    yield chunk + trailerOf(hash.update(chunk).digest('hex'));
  }
  return buffer(Readable.from(chunks(), { highWaterMark: 1 }).pipe(createGzip({ level: 3 })));
}

/** Why `parseArchiveFile` would not take a file that `makeArchiveFile` made, if it would not. */
export function sizeFault(file: Uint8Array): string | null {
  if (file.length > ARCHIVE_LIMITS.packed) return tooLarge(ARCHIVE_LIMITS.packed);
  // Gzip ends with the unpacked size.
  const unpacked = asBuffer(file).readUInt32LE(file.length - 4);
  return unpacked > ARCHIVE_LIMITS.unpacked ? tooLarge(ARCHIVE_LIMITS.unpacked) : null;
}

export async function parseArchiveFile(bytes: Uint8Array): Promise<Result<Archive>> {
  if (bytes.length > ARCHIVE_LIMITS.packed) return refuse(tooLarge(ARCHIVE_LIMITS.packed));
  const file = asBuffer(bytes);
  const header = headerOf(file);
  if (!header.ok) return header;
  const text = isPacked(file) ? await unpacked(file) : ok(file);
  if (!text.ok) return text;
  const end = text.value.lastIndexOf(NEWLINE, -2) + 1;
  const body = text.value.subarray(0, end);
  const trailer = trailerOf(createHash('sha256').update(body).digest('hex'));
  if (!text.value.subarray(end).equals(Buffer.from(trailer))) return refuse(DAMAGED);
  const library = await parseArchive(header.value, linesAfterFirst(body), inSlices());
  return library.ok ? ok({ header: header.value, library: library.value }) : library;
}

export async function readArchive(path: string): Promise<Result<Archive>> {
  let bytes: Buffer;
  try {
    if ((await stat(path)).size > ARCHIVE_LIMITS.packed) {
      return refuse(tooLarge(ARCHIVE_LIMITS.packed));
    }
    bytes = await readFile(path);
  } catch (error) {
    return refuse(`It could not be read: ${troubleWith(error)}.`);
  }
  return parseArchiveFile(bytes);
}

/** Reads no more than the start of the file. Null if that is no header. */
export async function readHeader(path: string): Promise<Header | null> {
  const handle = await open(path).catch(() => null);
  try {
    const start = await handle?.read(Buffer.alloc(HEAD)).catch(() => null);
    const header = start && headerOf(start.buffer.subarray(0, start.bytesRead));
    return header?.ok ? header.value : null;
  } finally {
    await handle?.close();
  }
}

/** Lets main answer the window every few milliseconds. */
export function inSlices(): Pause {
  let since = performance.now();
  return () => {
    if (performance.now() - since < SLICE_MS) return;
    return setImmediate().then(() => void (since = performance.now()));
  };
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function isPacked(file: Buffer): boolean {
  return file[0] === 0x1f && file[1] === 0x8b;
}

function headerOf(file: Buffer): Result<Header> {
  let start = file.subarray(0, HEAD);
  try {
    if (isPacked(file)) start = gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    return refuse(DAMAGED);
  }
  const end = start.indexOf(NEWLINE);
  if (end !== -1) return parseHeader(start.toString('utf8', 0, end));
  return refuse(start.includes('{"boxcars"') ? DAMAGED : NOT_AN_ARCHIVE);
}

async function unpacked(file: Buffer): Promise<Result<Buffer>> {
  const options = { maxOutputLength: ARCHIVE_LIMITS.unpacked, chunkSize: 4 * CHUNK };
  try {
    return ok(await promisify(gunzip)(file, options));
  } catch (error) {
    return refuse(error instanceof RangeError ? tooLarge(ARCHIVE_LIMITS.unpacked) : DAMAGED);
  }
}

function* linesAfterFirst(body: Buffer): Iterable<string> {
  for (let start = body.indexOf(NEWLINE) + 1; start < body.length;) {
    const end = body.indexOf(NEWLINE, start);
    yield body.toString('utf8', start, end);
    start = end + 1;
  }
}
