import { readFileSync } from 'node:fs';
import { reasonOf } from '../src-shared/result';

const TROUBLES = new Map([
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk is full'],
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'there is no such folder'],
  ['EEXIST', 'a file is in the way of the folder'],
  ['EISDIR', 'that is a folder'],
  ['EACCES', 'permission was refused'],
  ['EPERM', 'permission was refused, or another program has the file open'],
  ['EBUSY', 'another program has the file open'],
  ['EROFS', 'the disk is read-only'],
  ['ENAMETOOLONG', 'the name is too long'],
]);

/** Why a file could not be read or written, as the end of a sentence. */
export function troubleWith(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return TROUBLES.get(code) ?? reasonOf(error).replace(/^The /, 'the ').replace(/\.$/, '');
}

/** Leaves either the old file or the whole new one, flushed to disk. */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  const { default: writeAtomically } = await import('write-file-atomic');
  const content =
    typeof data === 'string' ? data : Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  await writeAtomically(path, content);
}

/** The fields of a small JSON file of ours, or none if it is missing or damaged. */
export function readFields(path: string): Readonly<Record<string, unknown>> {
  try {
    return { ...JSON.parse(readFileSync(path, 'utf8')) };
  } catch {
    return {};
  }
}
