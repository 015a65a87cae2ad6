import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { open, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { reasonOf } from '../../src-shared/base/result';

const RENAME_PATIENCE_MS = 3000;

const CAUSES = new Map([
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

export function isFileError(error: unknown): error is Error & { code: unknown } {
  return error instanceof Error && 'code' in error;
}

export function isDiskFull(error: unknown): boolean {
  return isFileError(error) && (error.code === 'ENOSPC' || error.code === 'EDQUOT');
}

/** Why a file could not be read or written, as the end of a sentence. */
export function causeOf(error: unknown): string {
  const code = isFileError(error) ? String(error.code) : '';
  return CAUSES.get(code) ?? reasonOf(error).replace(/^The /, 'the ').replace(/\.$/, '');
}

/** Virus scanners on Windows hold a new file for a moment, so a refused rename is tried again. */
export async function renamePatiently(from: string, to: string): Promise<void> {
  const { default: fs } = await import('stubborn-fs');
  await fs.retry.rename({ timeout: RENAME_PATIENCE_MS, interval: 100 })(from, to);
}

export type FileContent = string | Uint8Array | AsyncIterable<Uint8Array>;

/**
 * Leaves either the old file or the whole new one, flushed to disk. `check` is given the path of
 * the new file before it takes the old one's place, and may throw to stop that.
 */
export async function writeWhole(
  path: string,
  content: FileContent,
  check?: (draft: string) => Promise<unknown>,
): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const mode = (await stat(target).catch(() => null))?.mode;
  const draft = `${target}.${randomInt(2 ** 32)}`;
  try {
    await writeFile(draft, content, { mode, flush: true });
    await check?.(draft);
    await renamePatiently(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
  await flushFolder(dirname(target));
}

/** Makes a new file's name outlast a power cut. Windows cannot open a folder, and has no need to. */
export async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** The fields of a small JSON file of ours, or none if it is missing or damaged. */
export function readFields(path: string): Readonly<Record<string, unknown>> {
  try {
    return { ...JSON.parse(readFileSync(path, 'utf8')) };
  } catch {
    return {};
  }
}
