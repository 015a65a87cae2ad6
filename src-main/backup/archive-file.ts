import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { ok, reasonOf, refuse, unwrap, type Result } from '../../src-shared/base/result';
import {
  NOT_AN_ARCHIVE,
  parseArchive,
  parseHeader,
  type ArchiveHeader,
} from '../../src-shared/files/archive/archive';
import type { Library, Streamed } from '../../src-shared/library/library';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { isFileError, causeOf } from '../system/disk';
import { chunksOf, isWholeLine, linesOf } from '../system/lines';

// A Boxcars file is gzipped lines, the last of which is the checksum of all before it. It is only
// ever streamed, so there is no limit to its size.

export interface Archive {
  readonly header: ArchiveHeader;
  readonly library: Streamed<Library>;
}

/** A path, or the bytes of a file that was dropped on the window. */
export type ArchiveSource = string | Uint8Array;

export type ArchiveRecords = AsyncIterable<readonly [collection: string, record: unknown]>;

/** Small enough that main can answer the window between one and the next. */
const CHUNK_BYTES = 128 * 1024;
const MOST_HEADER_BYTES = 2048;
const DAMAGED = 'It has been cut short or altered since it was saved.';

const lineOf = (value: unknown): string => `${JSON.stringify(value)}\n`;
/** Whoever reads the last stream is told of an error in any of them. */
const passedOn = (): void => undefined;

export function archiveBytes(
  header: ArchiveHeader,
  records: ArchiveRecords,
): AsyncIterable<Buffer> {
  async function* lines(): AsyncGenerator<string> {
    yield lineOf(header);
    for await (const record of records) yield lineOf(record);
  }
  async function* signed(): AsyncGenerator<Buffer> {
    const hash = createHash('sha256');
    for await (const chunk of chunksOf(lines())) {
      hash.update(chunk);
      yield chunk;
    }
    yield Buffer.from(lineOf({ sha256: hash.digest('hex') }));
  }
  // Nothing starts until the file has been opened, so that no error can come with nobody listening.
  return (async function* (): AsyncGenerator<Buffer> {
    const text = Readable.from(signed(), { highWaterMark: 1 });
    yield* pipeline(text, createGzip({ level: 3, chunkSize: CHUNK_BYTES }), passedOn);
  })();
}

/** Checks the checksum and every record's shape, and upgrades an older format. */
export async function readArchive(source: ArchiveSource): Promise<Result<Archive>> {
  try {
    const header = await checkArchive(source);
    const library = await parseArchive(header, () => recordLines(source), BUILT_IN_SPORTS);
    return library.ok ? ok({ header, library: library.value }) : library;
  } catch (error) {
    return refuse(reasonOf(error));
  }
}

/** Throws unless the file is whole and unaltered. */
export async function checkArchive(source: ArchiveSource): Promise<ArchiveHeader> {
  const header = await readHeader(source);
  for (const lines = signedLines(source); !(await lines.next()).done;);
  return header;
}

/** Reads no more than the start of the file, and throws if that is no header. */
export async function readHeader(source: ArchiveSource): Promise<ArchiveHeader> {
  let start = '';
  for await (const chunk of unpacked(source, MOST_HEADER_BYTES)) {
    start += chunk.toString('latin1', 0, MOST_HEADER_BYTES);
    if (start.includes('\n') || start.length >= MOST_HEADER_BYTES) break;
  }
  const end = start.indexOf('\n');
  if (end !== -1) return unwrap(parseHeader(start.slice(0, end)));
  throw new Error(start.includes('{"boxcars"') ? DAMAGED : NOT_AN_ARCHIVE);
}

/** The lines between the header and the checksum. It throws at the end if that is wrong. */
export async function* recordLines(source: ArchiveSource): AsyncGenerator<string> {
  const lines = signedLines(source);
  await lines.next();
  for await (const line of lines) yield line.toString();
}

async function* signedLines(source: ArchiveSource): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  let last: Buffer | undefined;
  for await (const line of linesOf(unpacked(source, CHUNK_BYTES))) {
    if (!isWholeLine(line)) throw new Error(DAMAGED);
    if (last) {
      hash.update(last);
      yield last;
    }
    last = line;
  }
  if (last?.toString() !== lineOf({ sha256: hash.digest('hex') })) throw new Error(DAMAGED);
}

/** A file that has been unzipped by hand is taken too. */
async function* unpacked(source: ArchiveSource, chunkSize: number): AsyncGenerator<Buffer> {
  const bytes = (): Readable =>
    typeof source === 'string'
      ? createReadStream(source, { highWaterMark: chunkSize })
      : Readable.from(Buffer.from(source.buffer, source.byteOffset, source.byteLength));
  try {
    const packed = await bytes()
      .take(1)
      .some((start: Buffer) => start[0] === 0x1f && start[1] === 0x8b);
    yield* packed ? pipeline(bytes(), createGunzip({ chunkSize }), passedOn) : bytes();
  } catch (cause) {
    const unread = isFileError(cause) && !String(cause.code).startsWith('Z_');
    throw new Error(unread ? `It could not be read: ${causeOf(cause)}.` : DAMAGED, { cause });
  }
}
