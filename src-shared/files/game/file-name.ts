export const GAME_FILE_ENDING = 'json';
export const MOST_GAME_BYTES = 1024 * 1024;

export function isGameFileName(file: string): boolean {
  return file.toLowerCase().endsWith(`.${GAME_FILE_ENDING}`);
}
