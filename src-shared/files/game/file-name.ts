export const GAME_FILE_ENDING = 'boxcarsgame';
/** Boxcars opens a game that is plain `.json`, but does not claim that ending from the system. */
export const GAME_FILE_ENDINGS = [GAME_FILE_ENDING, 'json'] as const;
export const MOST_GAME_BYTES = 1024 * 1024;

export function isGameFileName(file: string): boolean {
  return GAME_FILE_ENDINGS.some((ending) => file.toLowerCase().endsWith(`.${ending}`));
}
