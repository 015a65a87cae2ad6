export const ARCHIVE_ENDING = 'boxcars';

export function isArchiveName(file: string): boolean {
  return file.toLowerCase().endsWith(`.${ARCHIVE_ENDING}`);
}

/** A dropped file reaches main as its bytes. One that is picked is streamed, and can be any size. */
export const MOST_DROPPED_BYTES = 100 * 1024 * 1024;
export const TOO_LARGE_TO_DROP = 'A file over 100 MB cannot be dropped. Choose File › Import.';
