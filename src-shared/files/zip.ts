import { Unzip, UnzipInflate, unzipSync, ZipPassThrough } from 'fflate';
import { ok, refuse, type Result } from '../result';

/** One step can unpack to about a thousand times this, which bounds the overshoot. */
const STEP_BYTES = 4096;
const MOST_PARTS = 2000;
const DIRECTORY_ENTRY = 0x02014b50;

export const DAMAGED = 'This workbook is damaged or cut short. Save it again, or save it as CSV.';
export const OVERGROWN =
  'This workbook holds far more than a team list. Copy the teams to a new one.';

/**
 * Unpacks the wanted parts of a zip file. It counts what really comes out, because the sizes that
 * a zip bomb declares cannot be trusted, and checks each part against its checksum.
 */
export function unpack(
  bytes: Uint8Array,
  wanted: (path: string) => boolean,
  mostBytes: number,
): Result<Map<string, Uint8Array>> {
  const parts = new Map<string, Uint8Array>();
  let [count, total] = [0, 0];
  const unzip = new Unzip((file) => {
    count++;
    if (!wanted(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      total += chunk.length;
      chunks.push(chunk);
      if (final) parts.set(file.name, joined(chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    // Reading only the directory, which comes last, shows that the file is whole.
    unzipSync(bytes, {
      filter: () => {
        if (++count > MOST_PARTS) throw new RangeError('Too many parts.');
        return false;
      },
    });
    count = 0;
    for (let place = 0; place < bytes.length; place += STEP_BYTES) {
      unzip.push(bytes.subarray(place, place + STEP_BYTES), place + STEP_BYTES >= bytes.length);
      if (total > mostBytes || count > MOST_PARTS) return refuse(OVERGROWN);
    }
  } catch {
    return refuse(DAMAGED);
  }
  const declared = checksumsIn(bytes);
  const sound = [...parts.values()].every((part) => declared.has(checksumOf(part)));
  return sound ? ok(parts) : refuse(DAMAGED);
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let place = 0;
  for (const chunk of chunks) {
    whole.set(chunk, place);
    place += chunk.length;
  }
  return whole;
}

/** fflate neither checks nor reports the CRC-32s that the directory declares. */
function checksumsIn(bytes: Uint8Array): Set<number> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const checksums = new Set<number>();
  for (let place = 0; place + 20 <= bytes.length; place++) {
    if (view.getUint32(place, true) === DIRECTORY_ENTRY)
      checksums.add(view.getInt32(place + 16, true));
  }
  return checksums;
}

function checksumOf(part: Uint8Array): number {
  const stream = new ZipPassThrough('part');
  stream.ondata = () => undefined;
  stream.push(part, true);
  return stream.crc | 0;
}
