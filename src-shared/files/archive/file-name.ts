import { isGameFileName } from '../game/file-name';

export const ARCHIVE_ENDING = 'boxcars';

/** Whether the name is that of an export, a backup or a game file. */
export function isImportableName(file: string): boolean {
  return file.toLowerCase().endsWith(`.${ARCHIVE_ENDING}`) || isGameFileName(file);
}

/** A dropped file reaches main as its bytes. One that is picked is streamed, and can be any size. */
export const MOST_DROPPED_BYTES = 100 * 1024 * 1024;
export const TOO_LARGE_TO_DROP = 'A file over 100 MB cannot be dropped. Choose File › Import.';
