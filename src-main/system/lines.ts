const NEWLINE = 10;

/** No record comes near this: the largest tournament allowed is about a quarter of it. */
export const MOST_LINE_BYTES = 128 * 1024 * 1024;

/**
 * Cuts a stream into lines, each with its line feed; the last may lack one. A line past
 * `MOST_LINE_BYTES` comes in pieces that lack it too, so that no file can use up the memory.
 */
export async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let begun: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start) + 1); start = end) {
      const rest = chunk.subarray(start, end);
      yield length === 0 ? rest : Buffer.concat([...begun, rest]);
      [begun, length] = [[], 0];
    }
    begun.push(chunk.subarray(start));
    length += chunk.length - start;
    if (length <= MOST_LINE_BYTES) continue;
    yield Buffer.concat(begun);
    [begun, length] = [[], 0];
  }
  if (length > 0) yield Buffer.concat(begun);
}

export function isWholeLine(line: Buffer): boolean {
  return line.at(-1) === NEWLINE;
}

const CHUNK_LENGTH = 256 * 1024;

/** Joins many short texts into a few buffers that are worth a write each. */
export async function* chunksOf(texts: AsyncIterable<string>): AsyncGenerator<Buffer> {
  let chunk = '';
  for await (const text of texts) {
    chunk += text;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield Buffer.from(chunk);
    chunk = '';
  }
  if (chunk !== '') yield Buffer.from(chunk);
}
