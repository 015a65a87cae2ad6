import { createReadStream } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Operation } from '../../src-shared/library/operation';
import { isWholeLine, linesOf } from '../system/lines';

// One file of the change log. Each line is a CRC-32 in hexadecimal, a space and a JSON value. A
// change is a line for each of its operations and then a commit line, without which it does not count.

export interface CommitLine {
  readonly kind: 'commit';
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  /** The length in bytes of the operations' lines, which come just before this one. */
  readonly bytes: number;
  /** Whether it replaces the whole library, so that nothing before it matters. */
  readonly clears: boolean;
}

/** A change in the log, and where its operations are. */
export interface LoggedChange extends CommitLine {
  readonly path: string;
  readonly start: number;
}

export interface LogScan {
  /** Those that can be read in full. */
  readonly changes: readonly LoggedChange[];
  /** The highest revision that was committed, whether or not its change can be read. */
  readonly last: number;
  /** Whether damaged lines follow the last commit line, and so may hide later changes. */
  readonly damagedEnd: boolean;
}

const JSON_START = 9;
const COMMIT_START = Buffer.from('{"kind":"commit"');

const checksumOf = (json: string | Buffer): string => crc32(json).toString(16).padStart(8, '0');

export function makeLogLine(value: Operation | CommitLine): string {
  const json = JSON.stringify(value);
  return `${checksumOf(json)} ${json}\n`;
}

/** The JSON of a line, or null if the line is damaged or cut short. */
function jsonIn(line: Buffer): Buffer | null {
  const json = line.subarray(JSON_START, -1);
  return json.length > 0 && line.toString('latin1', 0, 8) === checksumOf(json) ? json : null;
}

export function parseOperationLine(line: Buffer): Operation | null {
  const json = jsonIn(line);
  return json && JSON.parse(json.toString());
}

export async function scanLogFile(path: string): Promise<LogScan> {
  const changes: LoggedChange[] = [];
  let [last, offset, soundFrom, damagedEnd] = [0, 0, 0, false];
  for await (const line of linesOf(createReadStream(path))) {
    const json = jsonIn(line);
    if (!json) {
      soundFrom = offset + line.length;
      // Text that just stops was cut short by a crash, and never acknowledged. Zeroes are damage.
      damagedEnd ||= isWholeLine(line) ? line.length > 1 : line.includes(0);
    } else if (json.subarray(0, COMMIT_START.length).equals(COMMIT_START)) {
      const commit: CommitLine = JSON.parse(json.toString());
      const start = offset - commit.bytes;
      if (start >= soundFrom) changes.push({ ...commit, path, start });
      [last, soundFrom, damagedEnd] = [Math.max(last, commit.revision), offset, false];
    }
    offset += line.length;
  }
  return { changes, last, damagedEnd };
}

export async function* operationsIn(changes: readonly LoggedChange[]): AsyncGenerator<Operation> {
  for (const { path, start, bytes } of changes.filter((change) => change.bytes > 0)) {
    for await (const line of linesOf(createReadStream(path, { start, end: start + bytes - 1 }))) {
      const operation = parseOperationLine(line);
      if (!operation) throw new Error('The change log was damaged while it was being read.');
      yield operation;
    }
  }
}
